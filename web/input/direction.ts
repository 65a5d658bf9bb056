import type { Direction } from "../engine.ts";

/** The direction nearest to a vector on the screen. */
export function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
  return y > 0 ? "down" : "up";
}
