// Keys. Whatever the game has no use for, or a focused control has, is left to the browser.
import type { Action, Direction, Game } from "../engine.ts";
import { isDialogOpen } from "../panels/dialogs.ts";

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
};

// A shortcut goes by the letter on the key, where that is a Latin one.
function shortcutOf({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
}

// A control that was clicked, not tabbed to, gives the keys back to the game.
function releaseClickedControls(): (target: EventTarget | null) => void {
  let clicked: HTMLElement | null = null;
  const release = (target: EventTarget | null): void => {
    if (target === clicked) clicked?.blur();
  };
  addEventListener(
    "pointerdown",
    ({ target }) => {
      clicked =
        target instanceof Element ? target.closest("#game :is(button, select, input)") : null;
    },
    true,
  );
  addEventListener("focusout", ({ target }) => {
    if (target === clicked) clicked = null;
  });
  addEventListener("change", ({ target }) => release(target), true);
  addEventListener(
    "click",
    () => {
      if (clicked instanceof HTMLButtonElement) release(clicked);
    },
    true,
  );
  return release;
}

function isForFocusedControl({ code }: KeyboardEvent): boolean {
  const focused = document.activeElement;
  // A control that has just been hidden keeps the focus until the next frame.
  if (!focused?.checkVisibility()) return false;
  if (focused.matches("select, input, textarea")) return code !== "Escape";
  return focused instanceof HTMLButtonElement && /^(Space|.*Enter)$/.test(code);
}

export function connectKeyboard({ engine }: Game): void {
  const release = releaseClickedControls();
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return;
    const turn = turns[event.code] ?? turns[event.key];
    const action = actions[shortcutOf(event)];
    if (!turn && !action) return;
    release(event.target);
    if (isForFocusedControl(event)) return;
    event.preventDefault();
    if (event.repeat) return;

    if (turn && engine.allows("close_replay")) {
      if (turn === "left" || turn === "right")
        engine.perform(turn === "left" ? "step_back" : "step_forward");
    } else if (turn) {
      engine.steer(turn);
    } else if (action) {
      engine.perform(action);
    }
  });
}
