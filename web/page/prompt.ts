// The line that says how to go on, or explains what is new. It names only keys that will work now.
import type { Game, Model } from "../engine.ts";
import { keysTakenByFocus } from "../input/focus.ts";
import { isLevel } from "../strings/settings.ts";
import { newsText } from "../strings/versus.ts";
import { say, term } from "../strings/words.ts";
import { isTouchScreen } from "../system/screen.ts";
import { byId, setText } from "./dom.ts";
import type { Part } from "./part.ts";

const lettersForSpace = { paused: "P", over: "R" };

function keyToGoOn(phase: "ready" | "paused" | "over"): string {
  const taken = keysTakenByFocus();
  if (taken === "space" && phase !== "ready") return say("letterKey", lettersForSpace[phase]);
  const usual = say(phase === "ready" ? "arrowKey" : "spaceKey");
  return taken === "all" ? say("afterEscape", usual) : usual;
}

// Each new twist has the line for one bite. A sprint that has never been finished is explained too.
function lessonOf(model: Model): string {
  const { phase, newTwists, foodEaten, isWarning, rankedBy, best, board } = model;
  const twist = newTwists[foodEaten];
  if (!twist && phase === "ready" && rankedBy === "time" && best?.headline !== "time")
    return say("goalAhead", board.goal);
  if (!twist || isWarning || phase === "paused" || phase === "over") return "";
  return isLevel(model)
    ? term(`piece.${twist}`)
    : say("lesson", term(`twists.${twist}`), term(`twists.${twist}.about`));
}

function newsOf(model: Model): string {
  return model.match && model.phase === "playing" ? newsText(model.match, model) : "";
}

export function promptOf(model: Model): string {
  const { phase, replay, refusal, match } = model;
  if (model.percentChecked !== undefined || model.workshop) return "";
  if (replay)
    return replay.isChallenge && !isTouchScreen() && !keysTakenByFocus()
      ? say(match ? "keys.watch" : "keys.challenge")
      : "";
  if (refusal) return say(`refusal.${refusal}`);
  if (newsOf(model)) return newsOf(model);
  if (lessonOf(model)) return lessonOf(model);
  if (phase === "playing") return model.isWarning ? say("getReady") : "";
  if (phase === "over" && (isTouchScreen() || !model.result)) return "";
  if (phase !== "over" && isTouchScreen()) return say(`touch.${phase}`);
  if (model.allowed.includes("next_level") && !keysTakenByFocus()) return say("keys.nextLevel");
  if (match && phase === "over") return say("keys.rematch", keyToGoOn(phase));
  return say(`keys.${phase}`, keyToGoOn(phase));
}

export function connectPrompt(game: Game): Part {
  const prompt = byId("prompt");
  function update(model: Model): void {
    setText(prompt, promptOf(model));
    const isUrgent = model.refusal || newsOf(model) || lessonOf(model);
    prompt.classList.toggle("is-urgent", Boolean(isUrgent));
  }
  for (const type of ["focusin", "focusout"]) addEventListener(type, () => update(game.model));
  return { update };
}
