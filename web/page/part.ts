import type { Cue, Status } from "../engine.ts";

/** One piece of the page. It is told of changes, and never polls. */
export interface Part {
  update?(status: Status): void;
  hear?(cue: Cue): void;
  /** The language has changed; an update follows. */
  reword?(): void;
}
