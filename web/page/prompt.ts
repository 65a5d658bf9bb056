// The line that says how to go on. It lies off the board, and names only keys that will work now.
import type { Game, Model } from "../engine.ts";
import { keysTakenByFocus } from "../input/focus.ts";
import { say } from "../strings/words.ts";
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

export function promptOf(model: Model): string {
  const { phase, replay, refusal } = model;
  if (model.percentChecked !== undefined) return "";
  if (replay)
    return replay.isChallenge && !isTouchScreen() && !keysTakenByFocus()
      ? say("keys.challenge")
      : "";
  if (refusal) return say(`refusal.${refusal}`);
  if (phase === "playing") return model.isWarning ? say("getReady") : "";
  if (phase === "over" && (isTouchScreen() || !model.result)) return "";
  if (phase !== "over" && isTouchScreen()) return say(`touch.${phase}`);
  return say(`keys.${phase}`, keyToGoOn(phase));
}

export function connectPrompt(game: Game): Part {
  const prompt = byId("prompt");
  function update(model: Model): void {
    setText(prompt, promptOf(model));
    prompt.classList.toggle("is-refusal", model.refusal !== undefined);
  }
  for (const type of ["focusin", "focusout"]) addEventListener(type, () => update(game.model));
  return { update };
}
