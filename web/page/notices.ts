// Messages on the board, or in the open panel. They stay until dismissed, or until they would hide play.
import type { Game, Limits, Notice } from "../engine.ts";
import { refusalText } from "../strings/settings.ts";
import { say, term } from "../strings/words.ts";
import { byId, create, iconButton } from "./dom.ts";
import type { Part } from "./part.ts";

const mostShown = 8;
const readingMs = 6000;

export function notify(text: string, lifetimeMs?: number): void {
  const list = byId("notices");
  for (const old of list.children) {
    if (old.firstChild?.textContent === text) old.remove();
  }
  const notice = create("div", create("p", text));
  notice.append(iconButton("close", say("dismiss"), () => notice.remove()));
  list.append(notice);
  if (list.children.length > mostShown) list.firstElementChild?.remove();
  if (lifetimeMs) setTimeout(() => notice.remove(), lifetimeMs);
}

export const clearNotices = (): void => byId("notices").replaceChildren();

export function faultText(fault: Notice["fault"], limits: Limits): string {
  return term(`fault.${fault}`, limits.maxTextBytes / 1e6, limits.maxSteps / 1e6);
}

function levelErrorText({ cause }: Notice, limits: Limits): string {
  const { sides, longestLevelName, mostPieces, mostLevelFood } = limits;
  return say(
    `levelError.${cause}`,
    sides.lowest,
    sides.highest,
    longestLevelName,
    mostPieces,
    mostLevelFood,
  );
}

function valuesFor(notice: Notice, limits: Limits): (string | number)[] {
  const { kind, fault, count, total, option, value, allowed } = notice;
  switch (kind) {
    case "bad_setting":
      return [option, value, allowed];
    case "address_too_long":
      return [limits.maxAddressBytes];
    case "twist_refused":
      return [term(`twists.${notice.twist}`), refusalText(notice)];
    case "bad_level_text":
      return [levelErrorText(notice, limits), count, total];
    case "level_at_limit":
      return [levelErrorText(notice, limits)];
    case "bad_level":
    case "levels_skipped":
    case "bad_run":
    case "bad_records":
    case "records_skipped":
      return [faultText(fault, limits), count];
    default:
      return [count, total];
  }
}

export function connectNotices({ limits }: Game): Part {
  let isPlaying = false;
  return {
    update({ phase }) {
      if (phase === "playing" && !isPlaying) clearNotices();
      isPlaying = phase === "playing";
    },
    tell(notice) {
      const text = say(`notice.${notice.kind}`, ...valuesFor(notice, limits));
      const isGoodNews = notice.kind === "level_kept" || notice.kind === "draft_shelved";
      notify(text, isPlaying || isGoodNews ? readingMs : undefined);
    },
  };
}
