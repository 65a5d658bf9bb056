// Who has the keys: the game, or a control that was reached with Tab.
import type { Part } from "../page/part.ts";

const controls = "#game :is(button, select, input)";

// A control that was clicked keeps the focus only for as long as the pointer needs it.
let clicked: Element | null = null;

/** A button takes Space and Enter. A selector or slider takes arrows and letters as well. */
export function keysTakenByFocus(): "all" | "space" | undefined {
  const focused = document.activeElement;
  if (focused === clicked || !focused?.matches(controls)) return;
  // A control that has just been hidden keeps the focus until the next frame.
  if (focused.getClientRects().length === 0) return;
  return focused.matches("button") ? "space" : "all";
}

export function releaseFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function releaseClickedControls(): void {
  const releaseIfClicked = (): void => {
    if (document.activeElement === clicked) releaseFocus();
  };
  addEventListener(
    "pointerdown",
    ({ target }) => {
      clicked = target instanceof Element ? target.closest(controls) : null;
    },
    true,
  );
  addEventListener("focusout", ({ target }) => {
    // Switching tabs sends this too, but leaves the control with the page's focus.
    if (target === clicked && document.activeElement !== clicked) clicked = null;
  });
  addEventListener("change", releaseIfClicked, true);
  addEventListener("click", () => clicked?.matches("button") && releaseIfClicked(), true);
}

export function connectFocus(): Part {
  let wasSteering = false;
  releaseClickedControls();
  return {
    update({ phase, replay, isPiloted }) {
      const isSteering = phase === "playing" && !replay && !isPiloted;
      // However play began, Space must now pause. A screen reader keeps its place on these.
      if (isSteering && !wasSteering && !document.activeElement?.closest(".pad, #pause"))
        releaseFocus();
      wasSteering = isSteering;
    },
  };
}
