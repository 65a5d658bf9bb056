// A line of small labels: what kind of run this is, how it is going, and which twists are on.
import type { Model } from "../engine.ts";
import { splitText } from "../strings/result.ts";
import { type Chip, drawingName, levelTitle, twistChips } from "../strings/settings.ts";
import { say } from "../strings/words.ts";
import { dateText } from "../system/calendar.ts";
import { byId, create, setIcon } from "./dom.ts";
import type { Part } from "./part.ts";

function runChips(model: Model): Chip[] {
  const { replay, board, daily, level, drawing, eligibility, phase } = model;
  const chips: Chip[] = [];
  const split = model.splits.at(-1);
  if (replay && !replay.isChallenge)
    chips.push(["film", say("replayAt", replay.step, replay.steps)]);
  if (model.match) chips.push(["flag", say("roundOf", model.match.round, model.match.roundsToWin)]);
  if (model.isStuck) chips.push(["restart", say("stuck")]);
  if (level)
    chips.push(["flag", levelTitle(level)], ["star", say("star.nearPar", level.movesAllowed)]);
  else if (drawing?.isLevel) chips.push(["flag", drawingName(drawing)]);
  else if (board.goal !== "fill")
    chips.push(["flag", say("goalProgress", model.foodEaten, board.goal)]);
  if (drawing?.par) chips.push(["star", say("parIs", drawing.par)]);
  if (model.isPiloted)
    chips.push(["robot", say(model.isWinCertain ? "pilotCertain" : "pilotUncertain")]);
  else if (eligibility !== "counts") chips.push(["robot", say(`eligibility.${eligibility}`)]);
  if (model.isBeatingBest && phase !== "over" && !model.ghost?.isRace)
    chips.push(["trophy", say("newBest")]);
  if (split && !model.isPiloted)
    chips.push([model.ghost ? "ghost" : "stopwatch", splitText(split)]);
  if (daily) {
    const isToday = daily.day === model.today.result.day;
    chips.push(["calendar", isToday ? say("dailyNumber", daily.number) : dateText(daily.day)]);
  }
  return chips;
}

function itemOf([icon, text]: Chip, kind = ""): HTMLElement {
  const item = create("li", create("span", text));
  item.className = kind;
  setIcon(item, icon);
  return item;
}

export function connectChips(): Part {
  let shown = "";
  return {
    update(model) {
      const [run, twists] = [runChips(model), twistChips(model.board, model.drawing)];
      const silence: Chip[] = model.choices.sound === "off" ? [["muted", say("muted")]] : [];
      if (shown === String([run, twists, silence])) return;
      shown = String([run, twists, silence]);
      // A small screen shows the count in place of a long list.
      const isLong = twists.length > 1 && run.length + twists.length + silence.length > 3;
      const items = [
        ...run.map((chip) => itemOf(chip)),
        ...twists.map((chip) => itemOf(chip, isLong ? "listed" : "")),
        ...(isLong ? [itemOf(["twists", say("twistCount", twists.length)], "counted")] : []),
        ...silence.map((chip) => itemOf(chip)),
      ];
      byId("chips").replaceChildren(...items);
    },
  };
}
