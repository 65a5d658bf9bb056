// Sharing the draft as a link, or as level text.
import type { Game, Workshop } from "../engine.ts";
import { byId, onClick, setText, show } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import type { Phrase } from "../strings/en.ts";
import { say } from "../strings/words.ts";
import { saveFile } from "../system/files.ts";
import { isAddressOfUseToOthers, linkTo } from "../system/link.ts";
import { copy, hasShareSheet, send } from "../system/sending.ts";

function noteFor({ moves, verdict }: Workshop, link: string, fits: boolean): Phrase {
  if (!link) return verdict === "thinking" ? "verdict.thinking" : "levelNeedsSolution";
  if (!fits) return "levelTooLong";
  if (!isAddressOfUseToOthers()) return "shareCodeNote";
  return moves > 0 ? "levelLinkNote" : "mazeLinkNote";
}

export function connectLevelShare({ engine, limits }: Game): Part {
  const panel = byId<HTMLDialogElement>("share-level");
  const field = byId<HTMLTextAreaElement>("level-link");
  const isLink = isAddressOfUseToOthers();

  field.addEventListener("focus", () => field.select());
  onClick("copy-level", () => void copy(field.value));
  onClick("send-level", () =>
    send(
      isLink ? { text: say("levelLine"), url: field.value } : { text: field.value },
      field.value,
    ),
  );
  onClick("copy-level-text", () => void copy(engine.shareDraft().text));
  onClick("save-level-text", () => saveFile("snake-level.txt", engine.shareDraft().text));

  return {
    update({ workshop }) {
      if (!panel.open || !workshop) return;
      const { code } = engine.shareDraft();
      const link = code && isLink ? linkTo(code, "level") : code;
      const fits = link.length <= limits.longestChatLink;
      setText(byId("level-note"), say(noteFor(workshop, link, fits), workshop.moves));
      field.value = link;
      show(field, link !== "");
      show(byId("send-level"), link !== "" && fits && hasShareSheet);
      show(byId("copy-level"), link !== "");
      setText(byId("copy-level"), say(isLink ? "copyLink" : "copyCode"));
    },
  };
}
