// Buttons that ask for an action.
import type { Action, Game } from "../engine.ts";
import { onPress } from "../input/press.ts";
import { say } from "../strings/words.ts";
import { byId, enable, setIcon, setText, show } from "./dom.ts";
import type { Part } from "./part.ts";

// By id. Outside their moment, the first are greyed out and the second are hidden.
const steady: Record<string, Action> = {
  start: "start",
  restart: "restart",
  "daily-tile": "daily",
  "start-match": "versus",
  rematch: "versus",
  resume: "start",
  "give-up": "give_up",
  "play-again": "restart",
  "offer-hint": "hint_this_try",
  "accept-challenge": "race",
  "watch-challenge": "watch",
  "decline-challenge": "close_replay",
  "cancel-check": "cancel_check",
  autopilot: "autopilot",
  "take-over": "autopilot",
  "step-back": "step_back",
  "step-forward": "step_forward",
  "skip-to-end": "skip_to_end",
  race: "race",
  "close-replay": "close_replay",
  surprise: "surprise",
  "workshop-tile": "workshop",
  "close-workshop": "close_workshop",
  "undo-stroke": "undo",
  "redo-stroke": "redo",
  symmetry: "symmetry",
  "try-draft": "try_draft",
  mute: "mute",
  "clear-records": "clear_records",
};
const passing: Record<string, Action> = {
  undo: "undo",
  "take-back": "take_back",
  "next-level": "next_level",
  watch: "watch",
  "show-answer": "hint",
  "own-board": "own_board",
  "leave-versus": "own_board",
};

export function connectButtons({ engine }: Game): Part {
  const pause = byId("pause");
  const buttons = Object.entries({ ...steady, ...passing }).map(([id, action]) => ({
    button: byId(id),
    action,
    offer: id in passing ? show : enable,
  }));

  // Only pausing cannot wait. The rest act on release, so that a finger can slide off them.
  onPress(pause, () => engine.perform("toggle"));
  for (const { button, action } of buttons)
    button.addEventListener("click", () => engine.perform(action));

  return {
    update({ phase, allowed, question, replay, match }) {
      // A paused run has Resume on its card, but a paused replay has no card.
      const resumes = phase === "paused" && replay !== undefined;
      setText(pause, say(resumes ? "resume" : "pause"));
      setIcon(pause, resumes ? "play" : "pause");
      byId("start").classList.toggle("primary", phase === "ready" && !replay);
      // A match has no ghost to race. It is there to be watched, and its board can be played.
      for (const id of ["accept-challenge", "race"]) {
        setText(byId(id), say(match ? "playBoard" : "race"));
        setIcon(byId(id), match ? "play" : "ghost");
      }
      byId("accept-challenge").className = match ? "stacked" : "primary";
      byId("watch-challenge").className = match ? "primary" : "stacked";

      // A question blocks the page by itself. Greying out behind it would lose the focus.
      if (question) return;
      enable(pause, resumes || allowed.includes("pause"));
      for (const { button, action, offer } of buttons) offer(button, allowed.includes(action));
    },
  };
}
