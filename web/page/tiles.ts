// What the picture tiles say about where they lead.
import type { Game } from "../engine.ts";
import { twistChips, valueText } from "../strings/settings.ts";
import { say } from "../strings/words.ts";
import { byId, label, setAttribute, setText, show } from "./dom.ts";
import type { Part } from "./part.ts";

export function connectTiles(game: Game): Part {
  return {
    update({ choices, today, daily, journey, level }) {
      const [ownTwist] = twistChips(choices);
      const mode = choices.goal === "fill" ? "preset" : "goal";
      setText(byId("modes-note"), ownTwist?.[1] ?? valueText(game, mode, choices[mode]));

      setText(
        byId("journey-note"),
        journey.stars > 0 ? `★ ${journey.stars}` : say("levelNumber", journey.suggested),
      );
      setAttribute(byId("journey-tile"), "aria-current", level !== undefined);

      const { result, settings, streak } = today;
      const twist = twistChips(settings)[0]?.[1] ?? "";
      setText(byId("daily-number"), result.number);
      setText(byId("daily-note"), twist);
      setText(byId("daily-streak"), streak);
      show(byId("daily-streak"), streak > 0);
      const about = [say("dailyNumber", result.number), twist, say("streak", streak)].join(" · ");
      label(byId("daily"), say("daily"), about);
      setAttribute(byId("daily"), "aria-current", daily !== undefined);
    },
  };
}
