import type { Direction } from "../engine.ts";

// A thumb near a diagonal would otherwise flicker between two directions.
const turnBias = 1.5;

/** The direction nearest to a vector on the screen. Near a diagonal, the one held so far stays. */
export function directionOf(x: number, y: number, held?: Direction): Direction {
  const [across, down] = [Math.abs(x), Math.abs(y)];
  const sideways = x > 0 ? "right" : "left";
  const upright = y > 0 ? "down" : "up";
  const isClear = Math.max(across, down) > turnBias * Math.min(across, down);
  if (!isClear && (held === sideways || held === upright)) return held;
  return across > down ? sideways : upright;
}
