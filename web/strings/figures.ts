// Times, scores and margins in words.
import type { Figures, Margin, Runner } from "../engine.ts";
import { say } from "./words.ts";

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, "0");

export function clockText(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits((ms / 1000) % 60)}`;
}

/** To a hundredth. */
export function stopwatchText(ms: number): string {
  return `${clockText(ms)}.${twoDigits((ms / 10) % 100)}`;
}

export const movesText = (moves: number): string =>
  moves === 1 ? say("oneMove") : say("moveCount", moves);

/** The one figure that a run is known by. */
export function headlineOf({ headline, score, timeMs, moves, rounds }: Figures): string {
  if (rounds.length > 0) return rounds.join("–");
  if (headline === "time") return stopwatchText(timeMs);
  return String(headline === "moves" ? moves : score);
}

/** The same, saying what it is. */
export function namedHeadline(figures: Figures): string {
  if (figures.rounds.length > 0) return say("headline.rounds", headlineOf(figures));
  if (figures.headline === "moves") return movesText(figures.moves);
  return say(`headline.${figures.headline}`, headlineOf(figures));
}

/** How large a margin is, whoever leads. */
export function amountOf({ unit, lead }: Margin): string {
  const amount = Math.abs(lead);
  if (unit === "time") return say("seconds", (amount / 1000).toFixed(2));
  return unit === "moves" ? movesText(amount) : String(amount);
}

/** So that no script in a name can reorder the words round it. */
export const isolated = (name: string): string => `\u2068${name.replaceAll("\u2069", "")}\u2069`;

export function nameOf({ isOwn, name }: Runner): string {
  return name ? isolated(name) : say(isOwn ? "ownGhost" : "friend");
}
