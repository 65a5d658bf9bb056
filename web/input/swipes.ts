// Swipes anywhere but on a control, and taps on the board.
// A swipe is recognised mid-drag, and the next can follow without lifting.
import type { Device, Direction, Game } from "../engine.ts";
import { byId } from "../page/dom.ts";
import { directionOf } from "./direction.ts";
import { deviceAt } from "./ends.ts";

const swipePx = 16;

interface Drag {
  x: number;
  y: number;
  device: Device;
  last?: Direction;
  resumesOnRelease?: boolean;
}

export function connectSwipes(game: Game): void {
  const { engine } = game;
  const drags = new Map<number, Drag>();

  byId("game").addEventListener("pointerdown", (event) => {
    if (game.model.workshop) return;
    const target = event.target as Element;
    if (event.button !== 0 || target.closest("button, select, input, .pad, #notices")) return;
    const resumesOnRelease = game.model.phase === "paused" && !!target.closest("#stage");
    drags.set(event.pointerId, {
      x: event.clientX,
      y: event.clientY,
      device: deviceAt(event),
      resumesOnRelease,
    });
  });

  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const drag = drags.get(pointerId);
    if (!drag) return;
    const [across, down] = [clientX - drag.x, clientY - drag.y];
    if (Math.max(Math.abs(across), Math.abs(down)) < swipePx) return;
    const direction = directionOf(across, down, drag.last);
    drags.set(pointerId, { x: clientX, y: clientY, device: drag.device, last: direction });
    if (direction !== drag.last) engine.steer(direction, drag.device);
  });

  addEventListener("pointerup", ({ pointerId }) => {
    if (drags.get(pointerId)?.resumesOnRelease) engine.perform("start");
    drags.delete(pointerId);
  });
  addEventListener("pointercancel", ({ pointerId }) => drags.delete(pointerId));

  // Chromium takes a quick drag for a fling although nothing scrolls, and swallows the next tap.
  const stage = byId("stage");
  stage.addEventListener("touchmove", (event) => {
    if (event.target === stage && event.cancelable) event.preventDefault();
  });
}
