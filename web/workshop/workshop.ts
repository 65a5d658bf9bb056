// The Workshop's screen, and every part of it.
import type { Game, Workshop } from "../engine.ts";
import { byId, label, onClick, setAttribute, setIcon, setText, show } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { movesText } from "../strings/figures.ts";
import { say } from "../strings/words.ts";
import { connectBrushes } from "./brushes.ts";
import { connectDraftForms } from "./draft-forms.ts";
import { connectDrawingKeys } from "./keys.ts";
import { connectMyLevels } from "./my-levels.ts";
import { connectPointers } from "./pointers.ts";
import { connectLevelShare } from "./share-level.ts";
import { connectStarters } from "./starters.ts";

type Mood = "good" | "bad" | "open";

const moods: Partial<Record<Workshop["verdict"], Mood>> = {
  fillable: "good",
  solvable: "good",
  least: "good",
  thinking: "open",
  needs_snake: "open",
  needs_food: "open",
  // A maze with no tour is still good to play.
  dead_end: "open",
  bottleneck: "open",
  colours: "open",
  crowded: "open",
  no_tour: "open",
  tour_unknown: "open",
  unsure: "open",
};
const icons: Record<Mood, string> = { good: "medal-played", bad: "warning", open: "medal-none" };

function showVerdict({ verdict, moves, showsAnswer }: Workshop): void {
  const mood = moods[verdict] ?? "bad";
  const text = byId("verdict-text");
  const phrase =
    verdict === "colours" && showsAnswer ? "evenTheShades" : (`verdict.${verdict}` as const);
  setText(text, say(phrase, movesText(moves)));
  setIcon(text, icons[mood]);
  setAttribute(byId("verdict"), "data-mood", mood);
  setAttribute(byId("show-answer"), "aria-pressed", showsAnswer);
}

function showSymmetry({ symmetry }: Workshop): void {
  const button = byId("symmetry");
  setAttribute(button, "aria-pressed", symmetry !== "none");
  setAttribute(button, "data-symmetry", symmetry);
  label(button, say("symmetryIs", say("symmetry"), say(`symmetry.${symmetry}`)));
}

export function connectWorkshop(game: Game): Part[] {
  connectPointers(game);
  connectDrawingKeys(game);
  onClick("zoom", () => game.engine.toggleZoom());

  const screen: Part = {
    update({ workshop }, { isZoomed }) {
      show(byId("workshop"), workshop !== undefined);
      if (!workshop) return;
      showVerdict(workshop);
      showSymmetry(workshop);
      setAttribute(byId("zoom"), "aria-pressed", isZoomed);
    },
  };
  const panels = [connectDraftForms, connectStarters, connectMyLevels, connectLevelShare];
  return [screen, ...[connectBrushes, ...panels].map((connect) => connect(game))];
}
