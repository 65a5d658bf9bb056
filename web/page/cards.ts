// What lies over the board: the pause card, the result, and the progress of a long check.
import type { Status } from "../engine.ts";
import { clockText, say } from "../strings/words.ts";
import { byId, setAttribute, setText, show } from "./dom.ts";
import type { Part } from "./part.ts";

function standingOf(status: Status): string {
  const { score, best, isWatching } = status;
  if (status.isAssisted) return say(isWatching ? "assisted" : "assistedNote");
  if (status.hasChangedSpeed) return say("changedSpeedNote");
  if (status.isNewBest) return say("newBest");
  if (isWatching || best === 0) return "";
  return score < best ? say("shortOfBest", best - score) : say("matchedBest");
}

export function resultOf(status: Status): Record<"standing" | "cause" | "figures", string> {
  const isOwn = !status.isWatching && !status.wasPiloted;
  const figures = say("figures", status.length, clockText(status.seconds));
  return {
    standing: standingOf(status),
    cause: say(isOwn && status.end ? `end.${status.end}` : `seenEnd.${status.end}`),
    figures: status.rank > 1 ? `${figures} · ${say("ranked", status.rank)}` : figures,
  };
}

export function connectCards(): Part {
  return {
    update(status) {
      const { phase, score, isWatching, isChecking } = status;
      show(byId("pause-card"), !isChecking && phase === "paused" && !isWatching);
      show(byId("checking"), isChecking);
      setText(byId("checking-note"), say("checking", status.percentChecked));

      show(byId("result-card"), !isChecking && phase === "over");
      if (phase !== "over") return;
      setText(byId("result-score"), score);
      setAttribute(byId("result-score"), "aria-label", say("scoreIs", score));
      for (const [line, text] of Object.entries(resultOf(status)))
        setText(byId(`result-${line}`), text);
      show(byId("result-buttons"), !isWatching);
    },
  };
}
