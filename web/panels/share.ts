// Sharing a finished run as a link, a code or a file, whichever will work for a friend.
import type { Game } from "../engine.ts";
import { byId, setText, show } from "../page/dom.ts";
import { notify } from "../page/notices.ts";
import type { Part } from "../page/part.ts";
import { clockText, say } from "../strings/words.ts";
import { dateText } from "../system/calendar.ts";
import { saveFile } from "../system/files.ts";
import { isAddressOfUseToOthers, linkTo, pageAddress } from "../system/link.ts";

const hasShareSheet = "share" in navigator;

async function copy(text: string, done: "copied" | "copiedInstead" = "copied"): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(say(done), done === "copied" ? 2500 : undefined);
  } catch {
    notify(say("copyFailed"));
  }
}

function send(data: { text: string; url?: string }): void {
  navigator.share(data).catch(({ name }: DOMException) => {
    const wasClosedByPlayer = name === "AbortError";
    if (!wasClosedByPlayer) void copy(data.url ?? data.text, "copiedInstead");
  });
}

export function connectShare({ engine, limits }: Game): Part {
  const panel = byId<HTMLDialogElement>("share");
  const field = byId<HTMLTextAreaElement>("share-text");
  const line = byId("share-line");
  const isLink = isAddressOfUseToOthers();
  const sharedText = (): string => (isLink ? linkTo(engine.runCode()) : engine.runCode());

  field.addEventListener("focus", () => field.select());
  byId("share-copy").addEventListener("click", () => void copy(sharedText()));
  byId("share-send").addEventListener("click", () => {
    send(
      isLink
        ? { text: say("scoreIs", engine.status().score), url: sharedText() }
        : { text: sharedText() },
    );
  });
  byId("share-file").addEventListener("click", () =>
    saveFile(`snake-run-${engine.status().score}.txt`, `${sharedText()}\n`),
  );
  byId("share-result").addEventListener("click", () => {
    const text = line.textContent + (isLink ? ` ${pageAddress()}` : "");
    if (hasShareSheet) send({ text });
    else void copy(text);
  });

  return {
    update({ dailyDay, score, seconds, streak, isAssisted, hasChangedSpeed }) {
      if (!panel.open) return;
      const text = sharedText();
      const fits = text.length <= limits.longestChatLink;
      const shortNote = isLink ? "shareLinkNote" : "shareCodeNote";
      setText(byId("share-note"), say(fits ? shortNote : "shareLongNote"));
      field.value = fits ? text : "";
      show(field, fits);
      show(byId("share-send"), fits && hasShareSheet);
      show(byId("share-copy"), fits);
      setText(byId("share-copy"), say(isLink ? "copyLink" : "copyCode"));
      byId("share-file").classList.toggle("primary", !fits);

      show(byId("share-daily"), dailyDay > 0 && !isAssisted && !hasChangedSpeed);
      setText(line, say("dailyLine", dateText(dailyDay), score, clockText(seconds), streak));
    },
  };
}
