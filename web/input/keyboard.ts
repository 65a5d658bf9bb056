// Keys. Whatever the game has no use for, or a focused control has, is left to the browser.
import type { Action, Device, Direction, Game, Model } from "../engine.ts";
import { isDialogOpen } from "../panels/dialogs.ts";
import { keysTakenByFocus, releaseFocus } from "./focus.ts";

// In the order of each set's keys. The number pad has two for down.
const directions: Direction[] = ["up", "left", "down", "right", "down"];

// By position, so that any layout or input method steers alike.
const keySets: [Device, string[]][] = [
  ["arrows", ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]],
  ["wasd", ["KeyW", "KeyA", "KeyS", "KeyD"]],
];
const versusKeySets: typeof keySets = [
  ...keySets,
  ["ijkl", ["KeyI", "KeyJ", "KeyK", "KeyL"]],
  ["numpad", ["Numpad8", "Numpad4", "Numpad5", "Numpad6", "Numpad2"]],
];

function steeringOf({ code, key }: KeyboardEvent, sets = keySets): [Direction, Device] | undefined {
  for (const name of [code, key]) {
    for (const [device, codes] of sets) {
      const direction = directions[codes.indexOf(name)];
      if (direction) return [direction, device];
    }
  }
  return undefined;
}

const actions: Record<string, Action> = {
  Space: "toggle",
  Enter: "go",
  NumpadEnter: "go",
  Escape: "pause",
  KeyB: "go",
  KeyP: "pause",
  KeyR: "restart",
  KeyM: "mute",
  KeyT: "edit_draft",
  KeyU: "undo",
  KeyZ: "undo",
  Backspace: "undo",
};

export const turnOf = (event: KeyboardEvent): Direction | undefined => steeringOf(event)?.[0];

// A shortcut goes by the letter on the key, where that is a Latin one.
export function shortcutOf({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
}

export function isForFocusedControl(code: string): boolean {
  const taken = keysTakenByFocus();
  return taken === "all" || (taken === "space" && /^(Space|.*Enter)$/.test(code));
}

// R and U lie beside the steering keys, and one person's slip must not end everyone's match.
function isSlip(action: Action, { phase, match }: Model): boolean {
  return phase === "playing" && (match?.people ?? 0) > 1 && ["restart", "undo"].includes(action);
}

export function connectKeyboard(game: Game): void {
  const { engine } = game;
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return;
    if (game.model.workshop) return;
    const turn = steeringOf(event, game.model.match ? versusKeySets : keySets);
    const action = actions[shortcutOf(event)];
    if (!turn && !action) return;
    if (event.code !== "Escape" && isForFocusedControl(event.code)) return;
    if (turn || event.code === "Escape" || !keysTakenByFocus()) releaseFocus();
    event.preventDefault();
    if (event.repeat) return;

    if (turn) {
      engine.steer(...turn);
    } else if (shortcutOf(event) === "KeyP" && game.model.phase === "paused") {
      engine.perform("start");
    } else if (action && !isSlip(action, game.model)) {
      engine.perform(action);
    }
  });
}
