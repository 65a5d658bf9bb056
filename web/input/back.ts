// Back closes a panel, a replay or the Workshop. While one is open, the history has an extra entry.
import type { Action, Game, Model } from "../engine.ts";
import type { Part } from "../page/part.ts";
import { closeTopDialog, isDialogOpen } from "../panels/dialogs.ts";
import { addressWithoutFragment } from "../system/link.ts";

const [below, above] = ["game", "over the game"];

const waysBack: Action[] = ["close_replay", "close_workshop", "edit_draft"];

const wayBack = ({ allowed }: Model): Action | undefined =>
  waysBack.find((way) => allowed.includes(way));

export function connectBack(game: Game): Part {
  function catchNextBack(): void {
    if (history.state === above || !(isDialogOpen() || wayBack(game.model))) return;
    const address = location.href;
    // Without its fragment, so that going back to it does not open the replay again.
    history.replaceState(below, "", addressWithoutFragment());
    history.pushState(above, "", address);
  }

  addEventListener("popstate", ({ state }) => {
    if (state !== below) return;
    const way = wayBack(game.model);
    if (closeTopDialog()) catchNextBack();
    else if (way) game.engine.perform(way);
    // An entry cannot be removed, so one that has outlived its panel is stepped over.
    else history.back();
  });

  return { update: catchNextBack };
}
