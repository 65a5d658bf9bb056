// A line of small labels: what kind of run this is, how it is going, and which twists are on.
import type { Engine, Game, Status } from "../engine.ts";
import { clockText, say, term } from "../strings/words.ts";
import { dateText } from "../system/calendar.ts";
import { byId, create, setIcon } from "./dom.ts";
import type { Part } from "./part.ts";

type Chip = [icon: string, text: string];

function leadText(lead: number): string {
  return lead === 0 ? say("tied") : say(lead > 0 ? "ahead" : "behind", Math.abs(lead));
}

function splitText({ food, timeMs, bestMs }: Status["splits"][number]): string {
  const time = clockText(timeMs / 1000);
  if (bestMs === 0) return say("split", food, time);
  return say(
    "splitAgainst",
    food,
    time,
    (timeMs > bestMs ? "+" : "−") + (Math.abs(timeMs - bestMs) / 1000).toFixed(1),
  );
}

function runChips(status: Status): Chip[] {
  const chips: Chip[] = [];
  const split = status.splits.at(-1);
  if (status.isWatching)
    chips.push(["film", say("replayAt", status.replayStep, status.replaySteps)]);
  if (status.isPiloted)
    chips.push(["robot", say(status.isWinCertain ? "pilotCertain" : "pilotUncertain")]);
  else if (status.isAssisted) chips.push(["robot", say("assisted")]);
  else if (status.hasChangedSpeed) chips.push(["flag", say("changedSpeed")]);
  if (status.isRacing) chips.push(["ghost", leadText(status.lead)]);
  if (status.hasBeatenBest) chips.push(["trophy", say("newBest")]);
  if (split && !status.isPiloted) chips.push(["flag", splitText(split)]);
  if (status.dailyDay) chips.push(["calendar", dateText(status.dailyDay)]);
  return chips;
}

export function twistChips(engine: Engine): Chip[] {
  const [maze, food] = [engine.choice("maze"), engine.choice("food")];
  const chips: Chip[] = [];
  if (maze !== "none") chips.push(["maze", term(`maze.${maze}`)]);
  if (food !== "1") chips.push(["food", say("foodCount", food)]);
  for (const twist of engine.choice("twists").split(",")) {
    if (twist) chips.push([twist, term(`twists.${twist}`)]);
  }
  return chips;
}

function itemOf([icon, text]: Chip, kind = ""): HTMLElement {
  const item = create("li", create("span", text));
  item.className = kind;
  setIcon(item, icon);
  return item;
}

export function connectChips({ engine }: Game): Part {
  let shown = "";
  return {
    update(status) {
      const [run, twists] = [runChips(status), twistChips(engine)];
      const silence: Chip[] = engine.choice("sound") === "off" ? [["muted", say("muted")]] : [];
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
