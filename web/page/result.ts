// The card at the end of a run.
import type { Game, Model, Result } from "../engine.ts";
import { openDialog } from "../panels/dialogs.ts";
import { openShare } from "../panels/share.ts";
import { headlineOf, namedHeadline } from "../strings/figures.ts";
import { resultWords, splitText } from "../strings/result.ts";
import { hintOfferText, isLevel } from "../strings/settings.ts";
import { say, term } from "../strings/words.ts";
import { showDaily } from "./daily-week.ts";
import { byId, create, onClick, setAttribute, setText, show } from "./dom.ts";
import type { Part } from "./part.ts";
import { starItems } from "./stars.ts";

type Step = [text: string, take: () => void];

function nextStep(game: Game, { earned, suggestion }: Result, model: Model): Step | undefined {
  const { engine } = game;
  const look = earned.find(({ option, value }) => model.choices[option] !== value);
  if (look) {
    const wear = (): void => engine.choose(look.option, look.value);
    return [say("earned", term(`${look.option}.${look.value}`)), wear];
  }
  if (suggestion === "share") return [say("suggest.share"), () => openShare(game)];
  if (suggestion) return [say(`suggest.${suggestion}`), () => engine.perform("follow_suggestion")];
  if (model.allowed.includes("edit_draft"))
    return [say("backToWorkshop"), () => engine.perform("edit_draft")];
  if (model.allowed.includes("hint_this_try"))
    return [hintOfferText(model), () => engine.perform("hint_this_try")];
  if (model.level && !model.ghost) return [say("journeyMap"), () => openDialog(engine, "journey")];
  if (model.match) return [say("changePlayers"), () => openDialog(engine, "versus")];
  if (!model.allowed.includes("own_board")) return;
  return [say("ownBoard"), () => engine.perform("own_board")];
}

function isTriumph({ rank, overBest, overRival, isKept }: Result): boolean {
  return overRival ? overRival.lead > 0 : rank === 1 && isKept && overBest?.lead !== 0;
}

function showFigures(result: Result, model: Model): void {
  const { figures, replay, level } = model;
  setText(byId("result-score"), headlineOf(figures));
  setAttribute(byId("result-score"), "aria-label", namedHeadline(figures));
  setAttribute(byId("result-score"), "data-unit", figures.headline);
  for (const [line, text] of Object.entries(resultWords(result, model)))
    setText(byId(`result-${line}`), text);

  const splits = figures.headline === "points" || result.daily ? [] : model.splits;
  byId("result-splits").replaceChildren(...splits.map((split) => create("li", splitText(split))));

  const hasStars = level !== undefined && !replay && result.end === "won";
  show(byId("result-stars"), hasStars);
  byId("result-stars").replaceChildren(...(hasStars ? starItems(level) : []));
}

function showButtons(model: Model, step: Step | undefined): void {
  const { ghost, replay, match, allowed } = model;
  const again = byId("play-again");
  show(byId("result-buttons"), !replay);
  show(byId("rematch"), match !== undefined);
  show(again, !match);
  again.className = allowed.includes("next_level") ? "stacked" : "primary";
  setText(again, say(ghost?.isRace ? "rematch" : isLevel(model) ? "retry" : "playAgain"));
  setText(byId("share-run"), say(ghost?.isRace && !ghost.rival.isOwn ? "sendBack" : "share"));
  show(byId("next-step"), step !== undefined);
  setText(byId("next-step"), step?.[0] ?? "");
}

export function connectResult(game: Game): Part {
  const card = byId("result-card");
  let step: Step | undefined;
  onClick("next-step", () => step?.[1]());

  return {
    update(model) {
      const { result, match, question } = model;
      show(card, result !== undefined && model.percentChecked === undefined);
      showDaily(result?.daily);
      if (!result || question) return;
      card.classList.toggle("is-triumph", match ? result.end === "won" : isTriumph(result));
      step = nextStep(game, result, model);
      showFigures(result, model);
      showButtons(model, step);
    },
  };
}
