// The engine's yes-or-no questions.
import type { Game } from "../engine.ts";
import { byId, onClick, setText } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { say } from "../strings/words.ts";

export function connectQuestion({ engine }: Game): Part {
  const dialog = byId<HTMLDialogElement>("question");
  onClick("question-yes", () => engine.perform("confirm"));
  onClick("question-no", () => engine.perform("decline"));
  // The event comes late, and by then the next question may be open.
  dialog.addEventListener("close", () => dialog.open || engine.perform("decline"));

  return {
    update({ question }) {
      if (!question) {
        dialog.close();
        return;
      }
      setText(byId("question-text"), say(`question.${question}`));
      setText(byId("question-yes"), say(`question.${question}.yes`));
      if (!dialog.open) dialog.showModal();
    },
  };
}
