// Swipes on the board. Each is recognised mid-drag, and the next can follow without lifting.
import type { Direction, Game } from "../engine.ts";
import { byId } from "../page/dom.ts";
import { directionOf } from "./direction.ts";

const swipePx = 16;
// A drag near a diagonal would otherwise flicker between two directions.
const turnBias = 1.5;

export function connectSwipes({ engine }: Game): void {
  const stage = byId("stage");
  const drags = new Map<number, { x: number; y: number; last?: Direction }>();

  stage.addEventListener("pointerdown", ({ pointerId, clientX, clientY, button, target }) => {
    if (button === 0 && !(target as Element).closest("button"))
      drags.set(pointerId, { x: clientX, y: clientY });
  });

  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const drag = drags.get(pointerId);
    if (!drag) return;
    const [across, down] = [clientX - drag.x, clientY - drag.y];
    const longer = Math.max(Math.abs(across), Math.abs(down));
    if (longer < swipePx) return;
    const isClear = !drag.last || longer > turnBias * Math.min(Math.abs(across), Math.abs(down));
    const direction = isClear ? directionOf(across, down) : drag.last;
    drags.set(pointerId, { x: clientX, y: clientY, last: direction });
    if (direction && direction !== drag.last) engine.steer(direction);
  });

  for (const ending of ["pointerup", "pointercancel"] as const) {
    addEventListener(ending, ({ pointerId }) => drags.delete(pointerId));
  }
}
