// One table of records, with what can be done with each.
import type { Game, RecordTable } from "../engine.ts";
import { create, iconButton, label } from "../page/dom.ts";
import { clockText, stopwatchText } from "../strings/figures.ts";
import { countsMoves } from "../strings/settings.ts";
import { say } from "../strings/words.ts";
import { dateText } from "../system/calendar.ts";
import { closeAnd } from "./dialogs.ts";
import { openShare } from "./share.ts";

function buttonsFor(game: Game, id: string, rank: number): HTMLElement {
  const watch = iconButton(
    "film",
    say("watch"),
    closeAnd(() => game.engine.watchRecord(id)),
  );
  const race = iconButton(
    "ghost",
    say("race"),
    closeAnd(() => game.engine.raceRecord(id)),
  );
  const share = iconButton("share", say("share"), () => openShare(game, id));
  label(watch, say("watchRecord", rank));
  label(race, say("raceRecord", rank));
  label(share, say("shareRecord", rank));
  return create("td", watch, race, share);
}

export function tableOf(game: Game, table: RecordTable): HTMLTableElement {
  const { rows, settings } = table;
  const isByMoves = countsMoves(settings, table);
  const headings = ["#", say("score"), say(isByMoves ? "moves" : "time"), say("date")];
  const actions = create(
    "th",
    Object.assign(create("span", say("replay")), { className: "unseen" }),
  );
  const head = create("tr", ...headings.map((text) => create("th", text)), actions);
  const lines = rows.map(({ id, figures, day }, index) => {
    const time = (figures.headline === "time" ? stopwatchText : clockText)(figures.timeMs);
    const cells = [index + 1, figures.score, isByMoves ? figures.moves : time, dateText(day)];
    const line = create(
      "tr",
      ...cells.map((cell) => create("td", String(cell))),
      buttonsFor(game, id, index + 1),
    );
    line.dataset.headline = figures.headline;
    return line;
  });
  return create("table", create("thead", head), create("tbody", ...lines));
}
