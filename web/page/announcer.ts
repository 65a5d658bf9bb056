// What a screen reader hears: each phase and result at once, and the score only now and then.
import type { Match, Model } from "../engine.ts";
import { namedHeadline } from "../strings/figures.ts";
import { resultWords } from "../strings/result.ts";
import {
  causeText,
  controlsText,
  newsText,
  seatName,
  standingText,
  verdictText,
} from "../strings/versus.ts";
import { say } from "../strings/words.ts";
import { challengeOf } from "./cards.ts";
import { byId } from "./dom.ts";
import type { Part } from "./part.ts";
import { promptOf } from "./prompt.ts";

const scoreGapMs = 3000;

function roundText(match: Match, model: Model): string {
  const { isRoundOver, countdown, round, roundsToWin } = match;
  if (!isRoundOver && countdown === 0) return newsText(match, model) || say("playing");
  const seats = match.seats.map((seat) => `${seatName(seat, model)} ${controlsText(seat, model)}`);
  const clauses = isRoundOver
    ? [verdictText(match, model), causeText(match, model), standingText(match, model)]
    : [say("roundOf", round, roundsToWin), ...seats];
  return clauses.map((clause) => clause.trim()).join(say("clauseBreak"));
}

function momentText(model: Model): string {
  const { phase, result, figures, refusal, match } = model;
  const challenge = challengeOf(model);
  if (challenge) return `${challenge.from}. ${challenge.title} ${challenge.score}`;
  if (result) {
    const { cause, standing } = resultWords(result, model);
    return [cause, namedHeadline(figures), standing].filter(Boolean).join(". ");
  }
  if (phase === "paused") return `${say("paused")}. ${namedHeadline(figures)}`;
  if (phase === "playing" && match) return roundText(match, model);
  if (phase === "playing" && !refusal) return say("playing");
  return promptOf(model);
}

function momentOf(model: Model): string {
  const { phase, result, refusal, replay, newTwists, match } = model;
  const round = match && [match.isRoundOver, match.countdown > 0, newsText(match, model)];
  return String([phase, result?.end, refusal, replay?.isChallenge, newTwists, round]);
}

export function connectAnnouncer(): Part {
  const announcer = byId("announcer");
  let previous: Model | undefined;
  let spokeAt = 0;
  let timer = 0;

  function announce(text: string): void {
    clearTimeout(timer);
    spokeAt = performance.now();
    announcer.textContent = text;
  }

  return {
    update(model) {
      const score = say("headline.points", model.figures.score);
      if (!previous || momentOf(model) !== momentOf(previous)) {
        announce(momentText(model));
      } else if (model.isBeatingBest && !previous.isBeatingBest) {
        announce(`${say("newBest")} ${score}`);
      } else if (!model.match && model.figures.score !== previous.figures.score) {
        clearTimeout(timer);
        timer = setTimeout(announce, spokeAt + scoreGapMs - performance.now(), score);
      }
      previous = model;
    },
  };
}
