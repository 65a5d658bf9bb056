// One finger or the mouse paints. Two fingers, the wheel or the hand move and zoom the board.
import type { Game } from "../engine.ts";
import { byId } from "../page/dom.ts";
import { clearNotices } from "../page/notices.ts";
import { hand, letterInHand } from "./brushes.ts";

type Place = [x: number, y: number];

const [middleButton, rightButton] = [1, 2];
const wheelPxToDouble = 300;

/** Where the pointers are, and how far apart. */
function gripOf(places: Place[]): { middle: Place; spread: number } {
  const [[x1, y1] = [0, 0], [x2, y2] = [x1, y1]] = places;
  return { middle: [(x1 + x2) / 2, (y1 + y2) / 2], spread: Math.hypot(x2 - x1, y2 - y1) || 1 };
}

export function connectPointers(game: Game): void {
  const { engine } = game;
  const stage = byId("stage");
  const pointers = new Map<number, Place>();
  let isPainting = false;

  function placeOf({ clientX, clientY }: MouseEvent): Place {
    const { x, y, width, height } = stage.getBoundingClientRect();
    return [clientX - x - width / 2, clientY - y - height / 2];
  }

  stage.addEventListener("pointerdown", (event) => {
    const { workshop } = game.model;
    if (!workshop || (event.target as Element).closest("#notices, .card")) return;
    clearNotices(); // they would hide the drawing
    stage.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    const erases = event.button === rightButton;
    const moves = event.button === middleButton || (letterInHand(workshop) === hand && !erases);
    isPainting = pointers.size === 1 && !moves;
    if (isPainting) engine.pressBrush(...placeOf(event), erases);
    else engine.cancelStroke();
  });

  stage.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = gripOf([...pointers.values()]);
    pointers.set(event.pointerId, placeOf(event));
    const { middle, spread } = gripOf([...pointers.values()]);
    if (isPainting) engine.dragBrush(...middle);
    else engine.pinch(...before.middle, ...middle, spread / before.spread);
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    stage.addEventListener(type, ({ pointerId }) => {
      if (pointers.delete(pointerId)) engine.releaseBrush();
    });
  }

  stage.addEventListener(
    "wheel",
    (event) => {
      if (!game.model.workshop) return;
      event.preventDefault();
      engine.pinch(...placeOf(event), ...placeOf(event), 2 ** (-event.deltaY / wheelPxToDouble));
    },
    { passive: false },
  );
  stage.addEventListener("contextmenu", (event) => game.model.workshop && event.preventDefault());
}
