// Gamepads have no events for their buttons, so they are polled, but only while one is connected.
import type { Direction, Game } from "../engine.ts";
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
const stickTravel = 0.55;

function inputsOf(gamepad: Gamepad): Input[] {
  const held = buttons
    .filter(([index]) => gamepad.buttons[index]?.pressed)
    .map(([, input]) => input);
  const [x = 0, y = 0] = gamepad.axes;
  return Math.hypot(x, y) > stickTravel ? [...held, directionOf(x, y)] : held;
}

export function connectGamepad({ engine }: Game): void {
  let held = new Set<Input>();
  let timer = 0;

  function poll(): void {
    const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
    const before = held;
    held = new Set(gamepads.flatMap(inputsOf));
    for (const input of held) {
      if (before.has(input) || isDialogOpen()) continue;
      if (input === "toggle") engine.perform(input);
      else engine.steer(input);
    }
    clearTimeout(timer);
    if (gamepads.length > 0) timer = setTimeout(poll, engine.allows("pause") ? 8 : 50);
  }

  addEventListener("gamepadconnected", poll);
}
