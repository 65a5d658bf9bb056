// The levels that the player has kept or been sent, and moving them in and out.
import type { Game, LevelRow } from "../engine.ts";
import { byId, create, enable, iconButton, label, show } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { closeDialogs } from "../panels/dialogs.ts";
import { createPicture } from "../panels/pictures.ts";
import { drawingName, valueText } from "../strings/settings.ts";
import { say } from "../strings/words.ts";
import { dateText, today } from "../system/calendar.ts";
import { connectFileButton, saveFile, takeText } from "../system/files.ts";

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
  const play = create("button", picture.canvas, words);
  play.addEventListener("click", () => {
    closeDialogs();
    if (row.isPlayable) engine.playKept(row.id);
    else engine.editKept(row.id);
  });
  const edit = iconButton("pencil", say("editLevel"), () => {
    closeDialogs();
    engine.editKept(row.id);
  });
  const remove = iconButton("bin", say("deleteLevel"), () => engine.deleteKept(row.id));
  label(edit, `${say("editLevel")} ${name}`);
  label(remove, `${say("deleteLevel")} ${name}`);
  picture.refresh();
  return create("li", play, edit, remove);
}

export function connectMyLevels(game: Game): Part {
  const { engine, limits } = game;
  const panel = byId<HTMLDialogElement>("my-levels");
  let shown = "";

  byId("export-levels").addEventListener("click", () =>
    saveFile(`snake-levels-${dateText(today())}.txt`, engine.exportLevels()),
  );
  connectFileButton(["import-levels"], "levels-file", (file) => {
    takeText(file, limits, "notice.bad_level", (text) => engine.open(text));
  });
  panel.addEventListener("close", () => {
    shown = "";
  });

  return {
    update({ percentChecked }) {
      if (!panel.open || percentChecked !== undefined) return;
      const rows = engine.keptLevels();
      if (shown === JSON.stringify(rows)) return;
      shown = JSON.stringify(rows);
      show(byId("no-levels"), rows.length === 0);
      enable(byId("export-levels"), rows.length > 0);
      byId("kept-levels").replaceChildren(...rows.map((row) => itemFor(game, row)));
    },
  };
}
