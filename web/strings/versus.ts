// A match in words.
import type { Contestant, Knockout, Match, Model, Tally } from "../engine.ts";
import { isTouchScreen } from "../system/screen.ts";
import { nameOf } from "./figures.ts";
import { say, term } from "./words.ts";

export const person = "you";

export const seatsIn = (snakes: string): string[] => snakes.split(",").filter(Boolean);

function isReader({ kind, number }: Contestant, { replay }: Model): boolean {
  return kind === person && number === 0 && (replay?.runner.isOwn ?? true);
}

export function seatName(seat: Contestant, model: Model): string {
  if (isReader(seat, model)) return say("you");
  const sender = model.replay?.runner;
  if (seat.kind === person && seat.number === 0 && sender?.name) return nameOf(sender);
  const name = term(`seat.${seat.kind}`);
  return seat.number > 0 ? say("numbered", name, seat.number) : name;
}

/** The keys or gamepad that steer it. Fingers have their own end of the screen to go by. */
export function controlsText({ kind, device }: Contestant, { replay }: Model): string {
  if (kind !== person || replay) return "";
  if (device?.startsWith("gamepad")) return term("device.gamepad", device.slice(-1));
  return isTouchScreen() ? "" : term(`device.${device ?? "any"}`);
}

/** Such as "Hard", "Friend" or "3 snakes". */
export function lineUpText(snakes: string): string {
  const [first, second, ...rest] = seatsIn(snakes);
  if (first !== person || rest.length > 0) return say("snakeCount", rest.length + 2);
  return second === person ? say("withFriend") : term(`seat.${second}`);
}

function knockoutText({ seat, cause, other }: Knockout, { seats }: Match, model: Model): string {
  const [loser, met] = [seats[seat], seats[other]];
  if (!loser || !met) return "";
  if (cause === "self" && isReader(loser, model)) return say("end.self");
  const metName = isReader(met, model) ? say("youAsObject") : seatName(met, model);
  return say(`knockout.${cause}`, seatName(loser, model), metName);
}

/** Why the latest snakes to go out did. */
export function causeText(match: Match, model: Model): string {
  return match.knockouts.map((each) => knockoutText(each, match, model)).join(say("clauseBreak"));
}

/** Who took the round, or with it the match. */
export function verdictText({ seats, winner, isDecided }: Match, model: Model): string {
  const seat = seats[winner ?? -1];
  if (!seat) return say(isDecided ? "matchDrawn" : "roundDrawn");
  return say(isDecided ? "matchWon" : "roundWon", seatName(seat, model));
}

export function standingText({ seats }: Match, model: Model): string {
  return seats
    .map((seat) => say("roundsOf", seatName(seat, model), seat.rounds))
    .join(say("listBreak"));
}

export function tallyText({ rival, won, lost }: Tally): string {
  return say("tallyAgainst", term(`seat.${rival}`), won, lost);
}

export function matchResultWords(
  match: Match,
  model: Model,
): Record<"standing" | "cause" | "details", string> {
  const { result, eligibility, replay, tallies } = model;
  if (!match.isDecided) {
    const standing = say(result?.end === "gave_up" ? "matchGivenUp" : "seenEnd.");
    return { standing, cause: standingText(match, model), details: "" };
  }
  const words = { standing: verdictText(match, model), cause: causeText(match, model) };
  if (replay || match.people !== 1) return { ...words, details: "" };
  if (eligibility !== "counts") return { ...words, details: say(`noTally.${eligibility}`) };
  const played = tallies.filter(({ rival }) => match.seats.some(({ kind }) => kind === rival));
  return { ...words, details: result?.isKept ? played.map(tallyText).join(" · ") : say("notKept") };
}

/** What is worth knowing in the middle of a round, or nothing. */
export function newsText(match: Match, model: Model): string {
  if (match.isRoundOver) return "";
  if (match.isHurried) return say("hurried");
  if (match.isClosingIn) return say("closingIn");
  return causeText(match, model);
}
