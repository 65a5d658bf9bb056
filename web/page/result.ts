// The card at the end of a run.
import type { Action, Game, Model, Result } from "../engine.ts";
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

interface Step {
  text: string;
  take(): void;
  isOnATile?: boolean;
}

function nextStep(game: Game, { earned, suggestion }: Result, model: Model): Step | undefined {
  const { engine } = game;
  const performing = (text: string, action: Action): Step => ({
    text,
    take: () => engine.perform(action),
  });
  const opening = (text: string, id: string): Step => ({
    text,
    take: () => openDialog(engine, id),
    isOnATile: true,
  });

  const look = earned.find(({ option, value }) => model.choices[option] !== value);
  if (look) {
    const text = say("earned", term(`${look.option}.${look.value}`));
    return { text, take: () => engine.choose(look.option, look.value) };
  }
  if (suggestion === "share") return { text: say("suggest.share"), take: () => openShare(game) };
  if (suggestion) return performing(say(`suggest.${suggestion}`), "follow_suggestion");
  if (model.allowed.includes("edit_draft")) return performing(say("backToWorkshop"), "edit_draft");
  if (model.allowed.includes("hint_this_try"))
    return performing(hintOfferText(model), "hint_this_try");
  if (model.level && !model.ghost) return opening(say("journeyMap"), "journey");
  if (model.match) return opening(say("changePlayers"), "versus");
  return model.allowed.includes("own_board") ? performing(say("ownBoard"), "own_board") : undefined;
}

function isTriumph({ rank, overBest, overGhost, isKept }: Result): boolean {
  return overGhost ? overGhost.lead > 0 : rank === 1 && isKept && overBest?.lead !== 0;
}

function showFigures(result: Result, model: Model): void {
  const { figures, replay, level } = model;
  // A level is known by its moves, and only once it is finished.
  show(byId("result-score"), !isLevel(model) || result.end === "won");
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
  setText(byId("share-run"), say(ghost?.isRace && !ghost.runner.isOwn ? "sendBack" : "share"));
  show(byId("next-step"), step !== undefined);
  setText(byId("next-step"), step?.text ?? "");
  byId("next-step").classList.toggle("is-on-a-tile", step?.isOnATile === true);
}

export function connectResult(game: Game): Part {
  const card = byId("result-card");
  let step: Step | undefined;
  onClick("next-step", () => step?.take());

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
