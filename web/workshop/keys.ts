// Drawing with keys alone. Space is the mouse's button: held down, it paints as the cursor moves.
import type { Game, Workshop } from "../engine.ts";
import { releaseFocus } from "../input/focus.ts";
import { isForFocusedControl, shortcutOf, turnOf } from "../input/keyboard.ts";
import { isDialogOpen } from "../panels/dialogs.ts";

// Whether each erases.
const presses: Record<string, boolean> = {
  Space: false,
  Enter: false,
  NumpadEnter: false,
  KeyX: true,
  Delete: true,
  Backspace: true,
};

function commandFor(
  { engine }: Game,
  { brush, brushes }: Workshop,
  event: KeyboardEvent,
): (() => void) | undefined {
  const undoing: Record<string, () => void> = {
    KeyZ: () => engine.perform(event.shiftKey ? "redo" : "undo"),
    KeyY: () => engine.perform("redo"),
  };
  if (event.ctrlKey || event.metaKey) return undoing[shortcutOf(event)];
  const commands: Record<string, () => void> = {
    ...undoing,
    KeyQ: () => engine.chooseBrush(brush + brushes.length - 1),
    KeyE: () => engine.chooseBrush(brush + 1),
    KeyR: () => engine.chooseBrush(brush),
    KeyT: () => engine.perform("try_draft"),
    Equal: () => engine.toggleZoom(),
    Escape: () => engine.perform("close_workshop"),
  };
  return commands[shortcutOf(event)];
}

export function connectDrawingKeys(game: Game): void {
  const { engine } = game;

  addEventListener("keydown", (event) => {
    const { workshop } = game.model;
    if (!workshop || event.altKey || isDialogOpen() || isForFocusedControl(event.code)) return;
    const isPlain = !event.ctrlKey && !event.metaKey;
    const turn = isPlain ? turnOf(event) : undefined;
    const erases = isPlain ? presses[shortcutOf(event)] : undefined;
    const command = commandFor(game, workshop, event);
    if (turn) {
      releaseFocus();
      engine.steer(turn, "arrows");
    } else if (erases !== undefined) {
      if (!event.repeat) engine.pressBrushAtCursor(erases);
    } else if (command) {
      command();
    } else {
      return;
    }
    event.preventDefault();
    // The key may have left the Workshop, and must not reach the game as well.
    event.stopImmediatePropagation();
  });

  addEventListener("keyup", (event) => {
    if (game.model.workshop && shortcutOf(event) in presses) engine.releaseBrush();
  });
}
