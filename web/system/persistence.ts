// Asks the browser not to delete the records by itself, and says beside Export where that stands.
import { byId, setText } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { say } from "../strings/words.ts";

export function connectPersistence(): Part {
  let hasAsked = false;
  let isPromised = false;

  function reword(): void {
    setText(byId("keeping-note"), say(isPromised ? "recordsKept" : "recordsAtRisk"));
  }

  function note(answer: boolean): void {
    isPromised ||= answer;
    reword();
  }

  reword();
  // Plain http has no navigator.storage, and blocked storage rejects.
  navigator.storage?.persisted().then(note, reword);

  return {
    reword,
    update({ phase, best, tallies }) {
      // Firefox asks the player, so this waits for a record, and for a moment between runs.
      if (hasAsked || !(best || tallies.length > 0) || phase !== "over") return;
      hasAsked = true;
      navigator.storage?.persist().then(note, reword);
    },
  };
}
