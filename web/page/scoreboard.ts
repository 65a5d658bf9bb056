// The score, the best and the timer, and the classes that the style sheets go by.
import type { Game } from "../engine.ts";
import { clockText } from "../strings/words.ts";
import { byId, setAttribute, setText } from "./dom.ts";
import type { Part } from "./part.ts";

export function connectScoreboard({ engine }: Game): Part {
  const { body } = document;
  return {
    update(status) {
      setText(byId("score"), status.score);
      setText(byId("best"), status.isWatching ? "–" : status.best);
      setText(byId("time"), clockText(status.seconds));
      setAttribute(body, "data-phase", status.phase);
      setAttribute(body, "data-pad", engine.choice("pad"));
      body.classList.toggle("is-best", status.isNewBest);
      body.classList.toggle("is-spectating", status.isWatching || status.isPiloted);
    },
  };
}
