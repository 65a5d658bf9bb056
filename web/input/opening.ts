// Every way that a shared run arrives: the address, a paste, a drop, or the form.
import type { Game } from "../engine.ts";
import { byId } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { closeDialogs } from "../panels/dialogs.ts";
import { connectFileButton, takeText } from "../system/files.ts";

export function connectOpening({ engine, limits }: Game): Part {
  const field = byId<HTMLInputElement>("run-text");
  let wasWatching = false;

  function open(source: File | string | undefined): void {
    if (!source) return;
    closeDialogs();
    void takeText(source, limits, "notice.bad_run", (text) => engine.open(text));
  }

  const contentOf = (data: DataTransfer | null): File | string | undefined =>
    data?.files[0] ?? data?.getData("text");

  addEventListener("hashchange", () => {
    closeDialogs();
    engine.openFragment(location.hash);
  });
  addEventListener("paste", (event) => {
    const isForAnotherField = event.target instanceof HTMLInputElement && event.target !== field;
    if (isForAnotherField) return;
    event.preventDefault();
    open(contentOf(event.clipboardData));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(contentOf(event.dataTransfer));
  });
  byId("open-form").addEventListener("submit", (event) => {
    event.preventDefault();
    open(field.value);
    field.value = "";
  });
  connectFileButton("open-file", "run-file", open);

  return {
    update({ replay }) {
      const isWatching = replay !== undefined;
      // Once the replay is left, a reload should bring back the player's own game.
      if (wasWatching && !isWatching && location.hash)
        history.replaceState(history.state, "", location.href.split("#")[0]);
      wasWatching = isWatching;
    },
  };
}
