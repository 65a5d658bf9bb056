// The daily board's part of the result: the week, the next medal, and the wait for the next board.
import type { DailyResult, DailyVerdict } from "../engine.ts";
import { namedHeadline, stopwatchText } from "../strings/figures.ts";
import { say } from "../strings/words.ts";
import { dateText, msUntilTomorrow, today, weekdayOf } from "../system/calendar.ts";
import { asPicture, byId, create, setIcon, setText, show } from "./dom.ts";

const msPerMinute = 60_000;
let timer = 0;

/** A medal differs by its numeral as well as by its colour. */
export function medalFor({ best, medal }: DailyResult): HTMLElement {
  const mark = create("span");
  mark.className = "medal";
  mark.dataset.medal = best && medal === "none" ? "played" : medal;
  setIcon(mark, `medal-${mark.dataset.medal}`);
  return mark;
}

function dayText({ best, medal }: DailyResult): string {
  if (!best) return say("notPlayed");
  return medal === "none"
    ? namedHeadline(best)
    : `${say(`medal.${medal}`)} · ${namedHeadline(best)}`;
}

function dayItem(result: DailyResult): HTMLElement {
  const picture = create("div", medalFor(result), weekdayOf(result.day));
  return create("li", asPicture(picture, `${dateText(result.day)}: ${dayText(result)}`));
}

function targetText({ week, goldMs, silverMs }: DailyVerdict): string {
  const held = week.at(-1)?.medal;
  if (held === "gold") return "";
  return held === "bronze"
    ? say("silverAt", stopwatchText(silverMs))
    : say("goldAt", stopwatchText(goldMs));
}

function waitText(day: number | undefined): string {
  if (day !== today()) return say("newDailyReady");
  const minutes = Math.ceil(msUntilTomorrow() / msPerMinute);
  return say("nextDaily", Math.floor(minutes / 60), minutes % 60);
}

export function showDaily(verdict: DailyVerdict | undefined): void {
  clearTimeout(timer);
  show(byId("result-daily"), verdict !== undefined);
  if (!verdict) return;
  byId("week").replaceChildren(...verdict.week.map(dayItem));
  const notes = [targetText(verdict), waitText(verdict.week.at(-1)?.day)];
  setText(byId("daily-wait"), notes.filter(Boolean).join(" · "));
  timer = setTimeout(showDaily, msPerMinute, verdict);
}
