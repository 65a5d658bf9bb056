// The draft's size, edges and name.
import type { Game } from "../engine.ts";
import { all, byId } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { closeDialogs } from "../panels/dialogs.ts";

export function connectDraftForms({ engine, limits }: Game): Part {
  const panel = byId<HTMLDialogElement>("draft-board");
  const width = byId<HTMLSelectElement>("draft-width");
  const height = byId<HTMLSelectElement>("draft-height");
  const wraps = byId<HTMLInputElement>("draft-wraps");
  const names = all<HTMLInputElement>(".level-name");

  panel.addEventListener("change", () =>
    engine.resizeDraft(Number(width.value), Number(height.value), wraps.checked),
  );
  for (const name of names) {
    name.maxLength = limits.longestLevelName;
    name.addEventListener("input", () => engine.renameDraft(name.value));
  }
  byId("keep-form").addEventListener("submit", (event) => {
    event.preventDefault();
    closeDialogs();
    engine.perform("keep_draft");
  });

  return {
    update({ workshop, board }) {
      for (const name of names) {
        if (workshop && document.activeElement !== name) name.value = workshop.name;
      }
      if (!panel.open) return;
      const { lowest, highest } = limits.sides;
      for (const select of [width, height]) {
        for (let side = lowest + select.length; side <= highest; side++)
          select.add(new Option(String(side)));
      }
      [width.value = "", height.value = ""] = board.size.split("x");
      wraps.checked = board.edges === "wrap";
    },
  };
}
