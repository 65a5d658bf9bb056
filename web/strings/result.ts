// A result in words.
import type { Margin, Model, Result, Runner, Split } from "../engine.ts";
import { amountOf, clockText, movesText, nameOf, stopwatchText } from "./figures.ts";
import { isLevel, placeTitle } from "./settings.ts";
import { matchResultWords } from "./versus.ts";
import { say } from "./words.ts";

function verdictOf(margin: Margin, runner: Runner): string {
  if (margin.lead === 0) return say("race.tied", nameOf(runner));
  const outcome = margin.lead > 0 ? "won" : "lost";
  return margin.unit === "finish"
    ? say(`race.${outcome}Outright`, nameOf(runner))
    : say(`race.${outcome}`, nameOf(runner), amountOf(margin));
}

function againstBest({ rank, overBest }: Result, { foodEaten, board }: Model): string {
  if (overBest?.unit === "finish" && overBest.lead < 0)
    return say("shortOfGoal", Number(board.goal) - foodEaten);
  if (overBest?.lead === 0) return say("matchedBest");
  if (rank === 1) return say("newBest");
  if (!overBest || overBest.lead > 0) return "";
  return say(overBest.unit === "points" ? "shortOfBest" : "offBest", amountOf(overBest));
}

function standingOf(result: Result, model: Model): string {
  if (result.overGhost && model.ghost) return verdictOf(result.overGhost, model.ghost.runner);
  if (!result.isKept) return say("notKept");
  if (isLevel(model) && !model.replay) {
    if (result.end !== "won") return "";
    if (model.eligibility !== "counts")
      return say(model.level ? "helpedFinish" : "noRecord.assisted");
    if (model.figures.moves < (model.drawing?.par ?? 0)) return say("beatPar");
    const isBetter = result.rank === 1 && result.overBest !== undefined && result.overBest.lead > 0;
    return say(isBetter ? "newBest" : "levelDone");
  }
  if (model.eligibility !== "counts")
    return say(`${model.replay ? "eligibility" : "noRecord"}.${model.eligibility}`);
  if (result.daily && result.daily.medal !== "none") return say(`medal.${result.daily.medal}`);
  return againstBest(result, model);
}

function causeOf({ end, isOwn }: Result, model: Model): string {
  const { figures, foodEaten } = model;
  const par = (model.level ?? model.drawing)?.par;
  if (isLevel(model) && end === "won")
    return par ? say("againstPar", movesText(figures.moves), par) : movesText(figures.moves);
  if (figures.headline !== "points") return say(isOwn ? "ateGoal" : "seenAteGoal", foodEaten);
  return say(isOwn && end ? `end.${end}` : `seenEnd.${end}`);
}

export function splitText({ food, time, lead }: Split): string {
  const taken = time.unit === "time" ? stopwatchText(time.lead) : amountOf(time);
  if (!lead) return say("split", food, taken);
  return say("splitAgainst", food, taken, (lead.lead < 0 ? "+" : "−") + amountOf(lead));
}

// Whatever the lines above had no room for.
function detailsOf(result: Result, model: Model): string {
  const { figures, eligibility } = model;
  if (isLevel(model)) return placeTitle(model);
  const taken = figures.moves > 0 ? movesText(figures.moves) : clockText(figures.timeMs);
  const details =
    figures.headline === "points"
      ? [say("lengthIs", figures.length), taken]
      : [say("headline.points", figures.score)];
  if (result.overGhost && eligibility !== "counts") details.push(say(`noRecord.${eligibility}`));
  else if (result.overGhost && !result.isKept) details.push(say("notKept"));
  else if (result.rank > 1 && result.isKept) details.push(say("ranked", result.rank));
  return details.join(" · ");
}

export function resultWords(
  result: Result,
  model: Model,
): Record<"standing" | "cause" | "details", string> {
  if (model.match) return matchResultWords(model.match, model);
  return {
    standing: standingOf(result, model),
    cause: causeOf(result, model),
    details: detailsOf(result, model),
  };
}
