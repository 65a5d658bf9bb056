// Keys. Whatever the game has no use for, or a focused control has, is left to the browser.
import type { Action, Direction, Game } from "../engine.ts";
import { isDialogOpen } from "../panels/dialogs.ts";
import { keysTakenByFocus, releaseFocus } from "./focus.ts";

// By position, so that any layout or input method steers alike.
const turns: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
};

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

export const turnOf = ({ code, key }: KeyboardEvent): Direction | undefined =>
  turns[code] ?? turns[key];

// A shortcut goes by the letter on the key, where that is a Latin one.
export function shortcutOf({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
}

export function isForFocusedControl(code: string): boolean {
  const taken = keysTakenByFocus();
  return taken === "all" || (taken === "space" && /^(Space|.*Enter)$/.test(code));
}

export function connectKeyboard(game: Game): void {
  const { engine } = game;
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return;
    if (game.model.workshop) return;
    const turn = turnOf(event);
    const action = actions[shortcutOf(event)];
    if (!turn && !action) return;
    if (event.code !== "Escape" && isForFocusedControl(event.code)) return;
    if (turn || event.code === "Escape" || !keysTakenByFocus()) releaseFocus();
    event.preventDefault();
    if (event.repeat) return;

    if (turn) {
      engine.steer(turn);
    } else if (shortcutOf(event) === "KeyP" && game.model.phase === "paused") {
      engine.perform("start");
    } else if (action) {
      engine.perform(action);
    }
  });
}
