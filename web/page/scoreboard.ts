// The score, the best, the ghost's score and the timer.
import type { Model } from "../engine.ts";
import { clockText, headlineOf, nameOf, stopwatchText } from "../strings/figures.ts";
import { countsMoves } from "../strings/settings.ts";
import { say } from "../strings/words.ts";
import { byId, setText, show } from "./dom.ts";
import type { Part } from "./part.ts";

function timeText(model: Model): string {
  const { rankedBy, figures } = model;
  if (countsMoves(model.board, model)) return String(figures.moves);
  return (rankedBy === "time" ? stopwatchText : clockText)(figures.timeMs);
}

export function connectScoreboard(): Part {
  return {
    update(model) {
      const { figures, best, ghost, replay } = model;
      setText(byId("score"), figures.score);
      const noBest = model.rankedBy === "points" ? 0 : "–";
      const isInMoves = (best?.headline ?? model.rankedBy) === "moves";
      setText(byId("best-name"), say(isInMoves ? "fewestMoves" : "best"));
      setText(byId("best"), replay ? "–" : best ? headlineOf(best) : noBest);
      setText(byId("time-name"), say(countsMoves(model.board, model) ? "moves" : "time"));
      setText(byId("time"), timeText(model));

      const raced = ghost?.isRace ? ghost : undefined;
      show(byId("ghost-box"), raced !== undefined);
      if (raced) {
        setText(byId("ghost-name"), nameOf(raced.runner));
        // At the end it is final results that count.
        setText(
          byId("ghost-score"),
          model.phase === "over" ? raced.runner.result.score : raced.score,
        );
      }
    },
  };
}
