// Every table of records and every past daily, and moving records in and out.
import type { Game, Model, RecordTable } from "../engine.ts";
import { medalFor } from "../page/daily-week.ts";
import { byId, create, onClick, show } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { headlineOf } from "../strings/figures.ts";
import { boardText, twistChips } from "../strings/settings.ts";
import { say } from "../strings/words.ts";
import { dateText, today } from "../system/calendar.ts";
import { connectFileButton, saveFile, takeText } from "../system/files.ts";
import { tableOf } from "./record-rows.ts";

function titleOf(game: Game, table: RecordTable): string {
  const { daily, settings } = table;
  if (!daily) return boardText(game, settings, table);
  const twists = twistChips(settings).map(([, text]) => text);
  return [say("dailyNumber", daily.number), dateText(daily.day), ...twists].join(" · ");
}

function isOnBoard({ daily, settings, level }: RecordTable, model: Model): boolean {
  const own = [daily?.day, level?.number, settings];
  return (
    JSON.stringify(own) === JSON.stringify([model.daily?.day, model.level?.number, model.board])
  );
}

// There may be hundreds, so a table's rows are made only when it is unfolded.
function foldFor(game: Game, table: RecordTable, isOpen: boolean): HTMLElement {
  const best = table.rows[0] ? headlineOf(table.rows[0].figures) : "";
  const medal = table.daily ? [medalFor(table.daily)] : [];
  const summary = create(
    "summary",
    create("span", titleOf(game, table)),
    ...medal,
    create("b", best),
  );
  const fold = create("details", summary);
  const fill = (): void => fold.append(tableOf(game, table));
  fold.open = isOpen;
  if (isOpen) fill();
  else fold.addEventListener("toggle", fill, { once: true });
  return fold;
}

export function connectRecords(game: Game): Part {
  const { engine, limits } = game;
  const panel = byId<HTMLDialogElement>("records");
  let shown = "";

  onClick("export", () =>
    saveFile(
      `snake-records-${dateText(today())}.txt`,
      engine.exportRecords() + engine.exportLevels(),
    ),
  );
  connectFileButton(["import"], "records-file", (file) => {
    takeText(file, limits, "notice.bad_records", (text) => engine.importRecords(text));
  });

  return {
    reword() {
      shown = "";
    },
    update(model) {
      show(byId("importing"), model.percentChecked !== undefined);
      byId<HTMLProgressElement>("importing").value = model.percentChecked ?? 0;
      if (!panel.open || model.percentChecked !== undefined) return;
      const tables = engine.recordTables();
      const first = tables.find((table) => isOnBoard(table, model)) ?? tables[0];
      const contents = JSON.stringify([
        first?.settings,
        tables.map(({ rows }) => rows.map(({ id }) => id)),
      ]);
      show(byId("records-empty"), !first && model.tallies.length === 0);
      if (shown === contents) return;
      shown = contents;

      const others = tables.filter((table) => table !== first);
      const fold = (table: RecordTable): HTMLElement => foldFor(game, table, table === first);
      const boards = [...(first ? [first] : []), ...others.filter(({ daily }) => !daily)];
      const dailies = others.filter(({ daily }) => daily);
      show(byId("dailies-title"), dailies.length > 0);
      byId("boards").replaceChildren(...boards.map(fold));
      byId("dailies").replaceChildren(...dailies.map(fold));
    },
  };
}
