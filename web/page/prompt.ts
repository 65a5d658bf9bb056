// The line that says how to go on. It lies off the board, and names only keys that will work now.
import type { Game, Status } from "../engine.ts";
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

export function promptOf({ phase, isWarning, isChecking, isWatching }: Status): string {
  if (isChecking || isWatching) return "";
  if (phase === "playing") return isWarning ? say("getReady") : "";
  if (isTouchScreen()) return phase === "over" ? "" : say(`touch.${phase}`);
  return say(`keys.${phase}`, keyToGoOn(phase));
}

export function connectPrompt({ engine }: Game): Part {
  const update = (status: Status): void => setText(byId("prompt"), promptOf(status));
  for (const type of ["focusin", "focusout"]) addEventListener(type, () => update(engine.status()));
  return { update };
}
