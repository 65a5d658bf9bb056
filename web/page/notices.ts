// Messages on the board or in the open panel. They stay until dismissed, or until play begins.
import type { Game } from "../engine.ts";
import { noticeText } from "../strings/notices.ts";
import { say } from "../strings/words.ts";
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

export function connectNotices({ limits }: Game): Part {
  let isPlaying = false;
  return {
    update({ phase }) {
      if (phase === "playing" && !isPlaying) clearNotices();
      isPlaying = phase === "playing";
    },
    tell(notice) {
      const isGoodNews = notice.kind === "level_kept" || notice.kind === "draft_shelved";
      notify(noticeText(notice, limits), isPlaying || isGoodNews ? readingMs : undefined);
    },
  };
}
