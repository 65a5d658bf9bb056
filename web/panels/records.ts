// The top ten for the board's settings, and moving records in and out.
import type { Game } from "../engine.ts";
import { twistChips } from "../page/chips.ts";
import { valueText } from "../page/choices.ts";
import { byId, create, iconButton, label, setText, show } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { clockText, say } from "../strings/words.ts";
import { dateText, today } from "../system/calendar.ts";
import { connectFileButton, saveFile, takeText } from "../system/files.ts";
import { closeDialogs } from "./dialogs.ts";

export function connectRecords(game: Game): Part {
  const { engine, limits } = game;
  const panel = byId<HTMLDialogElement>("records");
  let shown = "";

  function buttonsFor(rank: number): HTMLElement {
    const closeAnd = (act: (rank: number) => void) => (): void => {
      closeDialogs();
      act.call(engine, rank);
    };
    const watch = iconButton("film", say("watch"), closeAnd(engine.watchRecord));
    const race = iconButton("ghost", say("race"), closeAnd(engine.raceRecord));
    label(watch, say("watchRecord", rank));
    label(race, say("raceRecord", rank));
    return create("td", watch, race);
  }

  byId("export").addEventListener("click", () =>
    saveFile(`snake-records-${dateText(today())}.txt`, engine.exportRecords()),
  );
  connectFileButton("import", "records-file", (file) => {
    void takeText(file, limits, "notice.bad_records", (text) => engine.importRecords(text));
  });
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith("snake.record.")) engine.rereadRecords();
  });

  return {
    reword() {
      shown = "";
    },
    update({ dailyDay, dailyBest, streak }) {
      if (!panel.open) return;
      const settings = ["preset", "size", "speed"].map((name) =>
        valueText(game, name, engine.choice(name)),
      );
      if (dailyDay > 0) settings.unshift(say("dailyStanding", dailyBest, streak));
      setText(
        byId("records-about"),
        [...settings, ...twistChips(engine).map(([, text]) => text)].join(" · "),
      );

      const records = engine.topTen();
      if (shown === JSON.stringify(records)) return;
      shown = JSON.stringify(records);
      show(byId("records-empty"), records.length === 0);
      show(byId("records-table"), records.length > 0);
      const rows = records.map(({ score, length, seconds, day }, index) => {
        const cells = [index + 1, score, length, clockText(seconds), dateText(day)];
        return create(
          "tr",
          ...cells.map((cell) => create("td", String(cell))),
          buttonsFor(index + 1),
        );
      });
      byId("record-rows").replaceChildren(...rows);
    },
  };
}
