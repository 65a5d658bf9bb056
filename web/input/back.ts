// Back closes a panel or a replay. An extra entry in the history is there to be gone back from.
import type { Game } from "../engine.ts";
import type { Part } from "../page/part.ts";
import { closeTopDialog, isDialogOpen } from "../panels/dialogs.ts";

const [below, above] = ["game", "over the game"];

export function connectBack(game: Game): Part {
  function catchNextBack(): void {
    if (history.state === above || !(isDialogOpen() || game.model.replay)) return;
    const address = location.href;
    // Without its fragment, so that going back to it does not open the replay again.
    history.replaceState(below, "", address.split("#")[0]);
    history.pushState(above, "", address);
  }

  addEventListener("popstate", ({ state }) => {
    if (state !== below) return;
    if (closeTopDialog()) catchNextBack();
    else if (game.model.replay) game.engine.perform("close_replay");
    // An entry cannot be removed, so one that has outlived its panel is stepped over.
    else history.back();
  });

  return { update: catchNextBack };
}
