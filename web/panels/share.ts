// Sharing a run as a link, a code or a file, whichever will work for a friend.
import type { Game, Share } from "../engine.ts";
import { byId, onClick, setText, show } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { headlineOf, namedHeadline } from "../strings/figures.ts";
import { say } from "../strings/words.ts";
import { saveFile } from "../system/files.ts";
import { isAddressOfUseToOthers, linkTo } from "../system/link.ts";
import { copy, hasShareSheet, send } from "../system/sending.ts";
import { openDialog } from "./dialogs.ts";

const medals = { none: "", bronze: "🥉 ", silver: "🥈 ", gold: "🥇 " };
const squares = { none: "⬜", bronze: "🟥", silver: "🟨", gold: "🟩" };

let recordId = "";

/** A record or, with no id, the run on the board. */
export function openShare({ engine }: Game, id = ""): void {
  recordId = id;
  openDialog(engine, "share");
}

function messageFor({ figures, daily }: Share): string {
  if (figures.rounds.length > 0) return say("matchLine", headlineOf(figures));
  if (!daily) return say("challengeLine", namedHeadline(figures));
  const { result, streak, legs } = daily;
  const line = say(
    "dailyLine",
    result.number,
    medals[result.medal] + namedHeadline(figures),
    streak,
  );
  return `${line}\n${legs.map((leg) => squares[leg]).join("")}`;
}

export function connectShare(game: Game): Part {
  const { engine, limits } = game;
  const panel = byId<HTMLDialogElement>("share");
  const field = byId<HTMLTextAreaElement>("share-text");
  const name = byId<HTMLInputElement>("name");
  const isLink = isAddressOfUseToOthers();
  const runText = ({ code }: Share): string => (isLink ? linkTo(code) : code);
  // A daily result is worth reading by itself. Any other link speaks for itself when it opens.
  const copiedText = (share: Share): string =>
    share.daily ? `${messageFor(share)}\n${runText(share)}` : runText(share);
  const offer = (id: string, use: (share: Share) => void): void =>
    onClick(id, () => use(engine.share(recordId)));

  for (const id of ["share-run", "share-replay"]) onClick(id, () => openShare(game));
  name.maxLength = limits.longestName;
  name.addEventListener("input", () => engine.choose("name", name.value));
  field.addEventListener("focus", () => field.select());
  offer("share-copy", (share) => void copy(copiedText(share)));
  offer("share-file", (share) =>
    saveFile(
      `snake-run-${headlineOf(share.figures).replaceAll(":", "-")}.txt`,
      `${runText(share)}\n`,
    ),
  );
  offer("share-send", (share) => {
    const data = isLink
      ? { text: messageFor(share), url: runText(share) }
      : { text: copiedText(share) };
    send(data, copiedText(share));
  });

  return {
    update({ choices }) {
      if (!panel.open) return;
      const share = engine.share(recordId);
      const fits = runText(share).length <= limits.longestChatLink;
      const linkNote = share.figures.rounds.length > 0 ? "shareMatchNote" : "shareLinkNote";
      const shortNote = isLink ? linkNote : "shareCodeNote";
      setText(byId("share-title"), say(share.daily ? "shareDaily" : "shareRun"));
      setText(byId("share-note"), say(fits ? shortNote : "shareLongNote"));
      show(byId("name-option"), share.isOwn);
      if (document.activeElement !== name) name.value = choices.name;
      field.value = fits ? copiedText(share) : "";
      field.rows = share.daily ? 5 : 3;
      show(field, fits);
      show(byId("share-send"), fits && hasShareSheet);
      show(byId("share-copy"), fits);
      setText(
        byId("share-copy"),
        say(share.daily ? "copyResult" : isLink ? "copyLink" : "copyCode"),
      );
      byId("share-file").classList.toggle("primary", !fits);
    },
  };
}
