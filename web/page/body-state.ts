// What the style sheets know of the game, as attributes and classes of the body.
import { isScreenShared } from "../input/ends.ts";
import { setAttribute } from "./dom.ts";
import type { Part } from "./part.ts";

export function connectBodyState(): Part {
  const { body } = document;
  return {
    update(model) {
      setAttribute(body, "data-phase", model.phase);
      setAttribute(body, "data-pad", model.choices.pad);
      const isSpectating = model.replay !== undefined || model.isPiloted;
      const classes = {
        "is-best": model.isBeatingBest,
        "is-race": model.ghost?.isRace === true,
        "is-sprint": model.rankedBy !== "points",
        "is-spectating": isSpectating,
        "is-match": model.match !== undefined,
        "is-seated": model.match !== undefined && !isSpectating,
        "is-shared": isScreenShared(model),
        "is-drawing": model.workshop !== undefined,
      };
      for (const [name, isSo] of Object.entries(classes)) body.classList.toggle(name, isSo);
    },
  };
}
