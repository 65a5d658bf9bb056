// The score, the best, a rival's score and the timer.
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

      const rival = ghost?.isRace ? ghost : undefined;
      show(byId("rival-box"), rival !== undefined);
      if (rival) {
        setText(byId("rival-name"), nameOf(rival.rival));
        // At the end it is final results that count.
        setText(
          byId("rival-score"),
          model.phase === "over" ? rival.rival.result.score : rival.score,
        );
      }
    },
  };
}
