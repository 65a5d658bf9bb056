// What lies over the board in each phase: the prompt, the pause card and the result.
import type { Status } from "../engine.ts";
import { clockText, say } from "../strings/words.ts";
import { isTouchScreen } from "../system/screen.ts";
import { byId, setText, show } from "./dom.ts";
import type { Part } from "./part.ts";

function noteOn(status: Status): string {
  if (status.isAssisted) return say(status.isWatching ? "assisted" : "assistedNote");
  if (status.hasChangedSpeed) return say("changedSpeedNote");
  if (status.isNewBest) return say("newBest");
  return status.rank > 0 ? say("ranked", status.rank) : "";
}

export function resultOf(status: Status): [title: string, figures: string, note: string] {
  const isOwn = !status.isWatching && !status.wasPiloted;
  return [
    say(isOwn && status.end ? `end.${status.end}` : `seenEnd.${status.end}`),
    say("figures", status.score, status.length, clockText(status.seconds)),
    noteOn(status),
  ];
}

export function promptToPlay(): string {
  return say(isTouchScreen() ? "promptTouch" : "promptKeys");
}

export function connectCards(): Part {
  return {
    update(status) {
      const { phase, isWarning, isWatching, isChecking } = status;
      show(byId("prompt"), !isChecking && (phase === "ready" || isWarning));
      setText(byId("prompt"), isWarning ? say("getReady") : promptToPlay());
      show(byId("pause-card"), !isChecking && phase === "paused" && !isWatching);
      setText(byId("pause-note"), say(isTouchScreen() ? "pausedTouch" : "pausedKeys"));
      show(byId("checking"), isChecking);
      setText(byId("checking-note"), say("checking", status.percentChecked));

      show(byId("result-card"), !isChecking && phase === "over");
      if (phase !== "over") return;
      const [title, figures, note] = resultOf(status);
      setText(byId("result-title"), title);
      setText(byId("result-figures"), figures);
      setText(byId("result-note"), note);
      show(byId("result-buttons"), !isWatching);
    },
  };
}
