import type { Cue } from "../engine.ts";

// What the hand feels, by the kind of cue: milliseconds on, off, on…
const patterns: Partial<Record<Cue["kind"], number[]>> = {
  eat: [12],
  prize: [12, 40, 12],
  best: [20, 50, 20],
  crash: [90],
  closed: [50],
  win: [40, 60, 40, 60, 160],
};

export function vibrateFor(kind: Cue["kind"]): void {
  const pattern = patterns[kind];
  // Chrome logs an error before the first gesture, and Safari cannot vibrate.
  if (pattern && navigator.userActivation.hasBeenActive) navigator.vibrate?.(pattern);
}
