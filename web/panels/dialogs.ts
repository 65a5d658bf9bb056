// Opening and closing panels.
import type { Engine, Game } from "../engine.ts";
import { all, byId, iconButton, setAttribute } from "../page/dom.ts";
import { say } from "../strings/words.ts";

const openDialogs = (): HTMLDialogElement[] => all<HTMLDialogElement>("dialog[open]");

export function isDialogOpen(): boolean {
  return openDialogs().length > 0;
}

export function closeDialogs(): void {
  for (const dialog of openDialogs()) dialog.close();
}

/** Makes what a button does when it leads out of its panel. */
export const closeAnd = (act: () => void) => (): void => {
  closeDialogs();
  act();
};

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

/** The markup gives only a title. It names the panel, and a Close button goes beside it. */
function completeHeader(dialog: HTMLDialogElement): void {
  const title = dialog.querySelector("header h2");
  if (!title) return;
  title.id ||= `${dialog.id}-title`;
  setAttribute(dialog, "aria-labelledby", title.id);
  const closer = iconButton("close", say("close"), () => dialog.close());
  closer.classList.add("closer");
  closer.lastElementChild?.setAttribute("data-text", "close");
  title.parentElement?.append(closer);
}

// A drag that only ends outside, as when text is selected, is no click outside.
function closeOnClicks(dialog: HTMLDialogElement): void {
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
}

export function connectDialogs({ engine }: Game): void {
  for (const button of all("[data-opens]"))
    button.addEventListener("click", () => openDialog(engine, button.dataset.opens ?? ""));
  for (const dialog of all<HTMLDialogElement>("dialog")) {
    completeHeader(dialog);
    closeOnClicks(dialog);
    dialog.addEventListener("close", rehouseNotices);
  }
}
