// Gamepads have no events for their buttons, so they are polled, but only while one is connected.
import type { Device, Direction, Game } from "../engine.ts";
import { isDialogOpen } from "../panels/dialogs.ts";
import { directionOf } from "./direction.ts";

type Input = Direction | "toggle";

// By index in the standard mapping: A, Start and the d-pad.
const buttons: [number, Input][] = [
  [0, "toggle"],
  [9, "toggle"],
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];
const devices: Device[] = ["gamepad1", "gamepad2", "gamepad3", "gamepad4"];
// A stick lets go nearer the centre than it takes hold, so that a tremor is not a second push.
const [pushTravel, releaseTravel] = [0.55, 0.35];

/** Follows one device from poll to poll, and lists what has newly been pressed on it. */
function newReader(): (gamepad: Gamepad) => Input[] {
  let stick: Direction | undefined;
  let isTrusted = false;
  let before: Input[] = [];
  return (gamepad) => {
    const [x = 0, y = 0] = gamepad.axes;
    const isPushed = Math.hypot(x, y) > (stick ? releaseTravel : pushTravel);
    stick = isPushed ? directionOf(x, y, stick) : undefined;
    const held = buttons.flatMap(([index, input]) =>
      gamepad.buttons[index]?.pressed ? input : [],
    );
    if (stick) held.push(stick);
    // Pedals and throttles rest at the end of an axis, so an unknown device must first fall quiet.
    isTrusted ||= gamepad.mapping === "standard" || held.length === 0;
    const pressed = [...new Set(held)].filter((input) => !before.includes(input));
    before = held;
    return isTrusted ? pressed : [];
  };
}

export function connectGamepad(game: Game): void {
  const { engine } = game;
  const readers = new Map<number, ReturnType<typeof newReader>>();
  let timer = 0;

  function inputsOf(gamepad: Gamepad): Input[] {
    const read = readers.get(gamepad.index) ?? newReader();
    readers.set(gamepad.index, read);
    return read(gamepad);
  }

  function poll(): void {
    const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
    let isToggled = false;
    for (const gamepad of gamepads) {
      for (const input of inputsOf(gamepad)) {
        if (isDialogOpen()) continue;
        if (input === "toggle") isToggled = true;
        else engine.steer(input, devices[gamepad.index % devices.length] ?? "gamepad1");
      }
    }
    // Two people who press at once mean it once.
    if (isToggled) engine.perform("toggle");
    clearTimeout(timer);
    if (gamepads.length > 0) timer = setTimeout(poll, game.model.phase === "playing" ? 8 : 50);
  }

  addEventListener("gamepadconnected", poll);
  addEventListener("gamepaddisconnected", ({ gamepad }) => readers.delete(gamepad.index));
}
