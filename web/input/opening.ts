// Every way that a shared run or level arrives: the address, a paste, a drop, or a form.
import type { Game } from "../engine.ts";
import { byId } from "../page/dom.ts";
import { clearNotices } from "../page/notices.ts";
import type { Part } from "../page/part.ts";
import { closeDialogs } from "../panels/dialogs.ts";
import { connectFileButton, takeText } from "../system/files.ts";
import { addressWithoutFragment } from "../system/link.ts";

export function connectOpening(game: Game): Part {
  const { engine, limits } = game;
  let wasWatching = false;
  let wasRefused = false;

  function handToEngine(source: File | string): void {
    clearNotices(); // what was wrong with the last one is no news about this one
    takeText(source, limits, game.model.workshop ? "notice.bad_level" : "notice.bad_run", (text) =>
      engine.open(text),
    );
  }

  function open(source: File | string | undefined): void {
    if (!source) return;
    closeDialogs();
    handToEngine(source);
  }

  // Text that is refused at once stays in its field, to be put right.
  function connectForm(field: HTMLInputElement | HTMLTextAreaElement): void {
    field.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      wasRefused = false;
      handToEngine(field.value);
      if (wasRefused) return;
      field.value = "";
      field.closest("dialog")?.close();
    });
  }

  const contentOf = (data: DataTransfer | null): File | string | undefined =>
    data?.files[0] ?? data?.getData("text");

  addEventListener("hashchange", ({ newURL }) => {
    closeDialogs();
    engine.openFragment(new URL(newURL).hash);
  });
  addEventListener("paste", (event) => {
    const isForAnotherField =
      event.target instanceof HTMLInputElement && event.target.id !== "run-text";
    if (isForAnotherField) return;
    event.preventDefault();
    open(contentOf(event.clipboardData));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(contentOf(event.dataTransfer));
  });
  connectForm(byId("run-text"));
  connectForm(byId("level-text"));
  connectFileButton(["open-file", "open-level-file"], "run-file", open);

  return {
    tell({ kind }) {
      wasRefused ||= kind.startsWith("bad_");
    },
    update({ replay, drawing }) {
      const isWatching = replay !== undefined;
      // Once the replay is left, a reload should bring back the player's own game.
      const hasLeftReplay = wasWatching && !isWatching && location.hash !== "";
      // A level that has been kept needs its link no more, and a reload must not start it again.
      const hasKeptLevel = drawing && !isWatching && /^#level/i.test(location.hash);
      if (hasLeftReplay || hasKeptLevel)
        history.replaceState(history.state, "", addressWithoutFragment());
      wasWatching = isWatching;
    },
  };
}
