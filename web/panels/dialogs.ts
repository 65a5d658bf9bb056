// Opening and closing panels, and the engine's yes-or-no questions.
import type { Engine, Game } from "../engine.ts";
import { all, byId, setText } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { say } from "../strings/words.ts";

const openDialogs = (): HTMLDialogElement[] => all<HTMLDialogElement>("dialog[open]");

export function isDialogOpen(): boolean {
  return openDialogs().length > 0;
}

export function closeDialogs(): void {
  for (const dialog of openDialogs()) dialog.close();
}

/** Says whether there was one to close. */
export function closeTopDialog(): boolean {
  const top = openDialogs().at(-1);
  top?.close();
  return top !== undefined;
}

// Everything outside a modal dialog is inert, so the notices move in with it.
function rehouseNotices(): void {
  (openDialogs().at(-1) ?? byId("overlay")).append(byId("notices"));
}

export function openDialog(engine: Engine, id: string): void {
  byId<HTMLDialogElement>(id).showModal();
  rehouseNotices();
  engine.perform("pause"); // which also brings the dialog up to date
}

export function connectDialogs({ engine }: Game): Part {
  const question = byId<HTMLDialogElement>("question");
  for (const button of all("[data-opens]")) {
    button.addEventListener("click", () => openDialog(engine, button.dataset.opens ?? ""));
  }
  for (const dialog of all<HTMLDialogElement>("dialog")) {
    let isPressOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => {
      isPressOutside = target === dialog;
    });
    dialog.addEventListener(
      "click",
      ({ target }) => {
        if ((target === dialog && isPressOutside) || (target as Element).closest("[data-closes]"))
          dialog.close();
      },
      true,
    );
    dialog.addEventListener("close", rehouseNotices);
  }
  byId("question-yes").addEventListener("click", () => engine.perform("confirm"));
  byId("question-no").addEventListener("click", () => engine.perform("decline"));
  question.addEventListener("close", () => question.open || engine.perform("decline"));

  return {
    update(model) {
      if (!model.question) {
        question.close();
        return;
      }
      setText(byId("question-text"), say(`question.${model.question}`));
      setText(byId("question-yes"), say(`question.${model.question}.yes`));
      if (!question.open) question.showModal();
    },
  };
}
