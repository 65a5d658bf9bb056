// What a screen reader hears: each phase and result at once, and the score only now and then.
import type { Status } from "../engine.ts";
import { say } from "../strings/words.ts";
import { resultOf } from "./cards.ts";
import { byId } from "./dom.ts";
import type { Part } from "./part.ts";
import { promptOf } from "./prompt.ts";

const scoreGapMs = 3000;

function phaseText(status: Status): string {
  if (status.phase === "over") {
    const { cause, standing } = resultOf(status);
    return [cause, say("scoreIs", status.score), standing].filter(Boolean).join(". ");
  }
  if (status.phase === "paused") return `${say("paused")}. ${say("scoreIs", status.score)}`;
  return status.phase === "ready" ? promptOf(status) : say("playing");
}

export function connectAnnouncer(): Part {
  const announcer = byId("announcer");
  let previous: Status | undefined;
  let spokeAt = 0;
  let timer = 0;

  function announce(text: string): void {
    clearTimeout(timer);
    spokeAt = performance.now();
    announcer.textContent = text;
  }

  return {
    update(status) {
      if (status.phase !== previous?.phase) {
        announce(phaseText(status));
      } else if (status.hasBeatenBest && !previous.hasBeatenBest) {
        announce(`${say("newBest")} ${say("scoreIs", status.score)}`);
      } else if (status.score !== previous.score) {
        clearTimeout(timer);
        timer = setTimeout(
          announce,
          spokeAt + scoreGapMs - performance.now(),
          say("scoreIs", status.score),
        );
      }
      previous = status;
    },
  };
}
