// The engine's notices in words.
import type { Limits, Notice } from "../engine.ts";
import { refusalText } from "./settings.ts";
import { say, term } from "./words.ts";

export function faultText(fault: Notice["fault"], limits: Limits): string {
  return say(`fault.${fault}`, limits.maxTextBytes / 1e6, limits.maxSteps.toLocaleString("en"));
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

export function noticeText(notice: Notice, limits: Limits): string {
  return say(`notice.${notice.kind}`, ...valuesFor(notice, limits));
}
