// The levels that the player has kept or been sent, and moving them in and out.
import type { Game, LevelRow } from "../engine.ts";
import {
  byId,
  create,
  createButton,
  enable,
  iconButton,
  label,
  onClick,
  show,
} from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { closeAnd } from "../panels/dialogs.ts";
import { createPicture } from "../panels/pictures.ts";
import { drawingName, valueText } from "../strings/settings.ts";
import { say } from "../strings/words.ts";
import { dateText, today } from "../system/calendar.ts";
import { connectFileButton, saveFile, takeText } from "../system/files.ts";

const rowsAtOnce = 40;

function aboutText(game: Game, { title, size, wasSent, isPlayable }: LevelRow): string {
  const state =
    title.par > 0 ? say("parIs", title.par) : say(isPlayable ? "unsolved" : "unfinished");
  const parts = [valueText(game, "size", size), title.isLevel ? state : say("maze")];
  return (wasSent ? [...parts, say("sentToYou")] : parts).join(" · ");
}

function itemFor(game: Game, row: LevelRow): HTMLElement {
  const { engine } = game;
  const name = drawingName(row.title);
  const picture = createPicture(game, (side) => engine.preview("drawing", row.drawing, side));
  const words = create("span", create("b", name), create("small", aboutText(game, row)));
  const edit = closeAnd(() => engine.editKept(row.id));
  const play = row.isPlayable ? closeAnd(() => engine.playKept(row.id)) : edit;
  const editor = iconButton("pencil", say("editLevel"), edit);
  const remover = iconButton("bin", say("deleteLevel"), () => engine.deleteKept(row.id));
  label(editor, `${say("editLevel")} ${name}`);
  label(remover, `${say("deleteLevel")} ${name}`);
  picture.refresh();
  return create("li", createButton(play, picture.canvas, words), editor, remover);
}

/** There may be thousands, so the list grows a screenful or so ahead of the scrolling. */
function growingList(game: Game, list: HTMLElement): (rows: LevelRow[]) => void {
  let rows: LevelRow[] = [];
  const watcher = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && grow(rowsAtOnce),
    { root: list.parentElement, rootMargin: "100% 0px" },
  );

  function grow(count: number): void {
    const from = list.childElementCount;
    list.append(...rows.slice(from, from + count).map((row) => itemFor(game, row)));
    watcher.disconnect();
    if (list.lastElementChild && from + count < rows.length) watcher.observe(list.lastElementChild);
  }

  return (latest) => {
    // No shorter than it was, so that deleting a level does not lose the player's place.
    const count = Math.max(list.childElementCount, rowsAtOnce);
    rows = latest;
    list.replaceChildren();
    grow(count);
  };
}

export function connectMyLevels(game: Game): Part {
  const { engine, limits } = game;
  const panel = byId<HTMLDialogElement>("my-levels");
  const showRows = growingList(game, byId("kept-levels"));
  let shown = "";

  onClick("export-levels", () =>
    saveFile(`snake-levels-${dateText(today())}.txt`, engine.exportLevels()),
  );
  connectFileButton(["import-levels"], "levels-file", (file) => {
    takeText(file, limits, "notice.bad_level", (text) => engine.open(text));
  });
  panel.addEventListener("close", () => {
    if (panel.open) return;
    shown = "";
    showRows([]);
  });

  return {
    update({ percentChecked }) {
      if (!panel.open || percentChecked !== undefined) return;
      const rows = engine.keptLevels();
      const contents = JSON.stringify(rows);
      if (shown === contents) return;
      shown = contents;
      show(byId("no-levels"), rows.length === 0);
      enable(byId("export-levels"), rows.length > 0);
      showRows(rows);
    },
  };
}
