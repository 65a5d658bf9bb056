// The picture tiles: what each says about where it leads, and which one the player is in.
import type { Game, Model } from "../engine.ts";
import { openDialog } from "../panels/dialogs.ts";
import { twistChips, valueText } from "../strings/settings.ts";
import { lineUpText } from "../strings/versus.ts";
import { say } from "../strings/words.ts";
import { byId, label, onClick, setAttribute, setText, show } from "./dom.ts";
import type { Part } from "./part.ts";

const isSeated = ({ match, replay }: Model): boolean => match !== undefined && !replay;

function showTile(name: string, note: string, isCurrent: boolean): void {
  setText(byId(`${name}-note`), note);
  setAttribute(byId(`${name}-tile`), "aria-current", isCurrent);
}

function showDailyTile({ today, daily }: Model): void {
  const { result, settings, streak } = today;
  const twist = twistChips(settings)[0]?.[1] ?? "";
  showTile("daily", twist, daily !== undefined);
  // On a calendar, a small number alone would read as the date.
  setText(byId("daily-number"), result.number < 100 ? `#${result.number}` : result.number);
  setText(byId("daily-streak"), streak);
  show(byId("daily-streak"), streak > 0);
  const about = [say("dailyNumber", result.number), twist, say("streak", streak)];
  label(byId("daily-tile"), say("daily"), about.filter(Boolean).join(" · "));
}

export function connectTiles(game: Game): Part {
  const { engine } = game;
  onClick("versus-tile", () =>
    isSeated(game.model) ? openDialog(engine, "versus") : engine.perform("versus"),
  );

  return {
    update(model) {
      const { choices, journey, level, lineUp } = model;
      const [ownTwist] = twistChips(choices);
      const mode = choices.goal === "fill" ? "preset" : "goal";
      setText(byId("modes-note"), ownTwist?.[1] ?? valueText(game, mode, choices[mode]));

      const way = journey.stars > 0 ? `★ ${journey.stars}` : say("levelNumber", journey.suggested);
      showTile("journey", way, level !== undefined);
      showDailyTile(model);
      showTile("versus", isSeated(model) ? say("players") : lineUpText(lineUp), isSeated(model));
      const isTrying = model.allowed.includes("edit_draft");
      showTile("workshop", say(isTrying ? "editLevel" : "workshop.about"), isTrying);
    },
  };
}
