// Messages on the board, or in the open panel. They stay until dismissed, or until they would hide play.
import type { Game, Limits, Notice } from "../engine.ts";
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

export function faultText(fault: string, limits: Limits): string {
  return term(`fault.${fault}`, limits.maxTextBytes / 1e6, limits.maxSteps / 1e6);
}

function textOf({ kind, details }: Notice, limits: Limits): string {
  if (kind !== "bad_run" && kind !== "bad_records") return say(`notice.${kind}`, ...details);
  const [fault = "", count] = details;
  return say(count ? "someRecordsBad" : `notice.${kind}`, faultText(fault, limits), count ?? "");
}

export function connectNotices({ engine, limits }: Game): Part {
  let wasPlaying = false;
  return {
    update({ phase }) {
      const isPlaying = phase === "playing";
      if (isPlaying && !wasPlaying) byId("notices").replaceChildren();
      wasPlaying = isPlaying;
      for (const notice of engine.takeNotices())
        notify(textOf(notice, limits), isPlaying ? readingMs : undefined);
    },
  };
}
