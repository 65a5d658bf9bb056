import type { Cue, Framing, Model, Notice } from "../engine.ts";

/** One piece of the page. It is told of changes, and never asks whether there are any. */
export interface Part {
  update?(model: Model, framing: Framing): void;
  hear?(cue: Cue): void;
  tell?(notice: Notice): void;
  /** The language has changed; an update follows. */
  reword?(): void;
}
