// The picture menu of modes, goals, mazes and twists.
import type { Choices, Game, Notice, OptionName } from "../engine.ts";
import { byId } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { drawingName, refusalText, twistsIn, valueText } from "../strings/settings.ts";
import { say, term } from "../strings/words.ts";
import { createPick, type Pick } from "./picks.ts";

const sections: OptionName[] = ["preset", "twists", "maze", "goal"];

function isChosen(choices: Choices, name: OptionName, value: string): boolean {
  if (name === "maze" && choices.drawing) return false;
  // Modes and goals are the solo game's, and choosing one leads back to it.
  if (choices.snakes && (name === "preset" || name === "goal")) return false;
  return name === "twists" ? twistsIn(choices).includes(value) : choices[name] === value;
}

function toggled(twists: string[], twist: string): string {
  return String(
    twists.includes(twist) ? twists.filter((each) => each !== twist) : [...twists, twist],
  );
}

function whyNot(refusals: Notice[], name: OptionName, value: string): string | undefined {
  const cramped = refusals.find(({ kind }) => kind === "maze_needs_room");
  if (name === "maze" && value !== "none" && cramped)
    return say("notice.maze_needs_room", cramped.count, cramped.total);
  const refusal = refusals.find(({ twist }) => name === "twists" && twist === value);
  return refusal && refusalText(refusal);
}

export function connectModes(game: Game): Part {
  const panel = byId<HTMLDialogElement>("modes");

  function pickFor(name: OptionName, value: string): Pick {
    const pick = createPick(game, name, value, () =>
      game.engine.choose(
        name,
        name === "twists" ? toggled(twistsIn(game.model.choices), value) : value,
      ),
    );
    byId(`${name === "drawing" ? "maze" : name}-picks`).append(pick.button);
    return pick;
  }

  const picks = sections.flatMap((name) => game.menu(name).map((value) => pickFor(name, value)));
  const ownMazes = new Map<string, Pick>();

  function showOwnMazes({ drawing: chosen }: Choices): void {
    const rows = game.engine.ownMazes();
    for (const [drawing, { button }] of ownMazes) {
      if (rows.some((row) => row.drawing === drawing)) continue;
      button.remove();
      ownMazes.delete(drawing);
    }
    for (const { drawing, title, size } of rows) {
      const pick = ownMazes.get(drawing) ?? pickFor("drawing", drawing);
      ownMazes.set(drawing, pick);
      pick.show({
        title: drawingName(title),
        about: valueText(game, "size", size),
        isChosen: drawing === chosen,
      });
    }
  }

  return {
    update({ choices }) {
      if (!panel.open) return;
      showOwnMazes(choices);
      const refusals = game.engine.refusals();
      for (const { name, value, show } of picks) {
        const isSprint = name === "goal" && value !== "fill";
        const about = isSprint ? say("sprint.about", value) : term(`${name}.${value}.about`);
        const reason = whyNot(refusals, name, value);
        show({
          title: valueText(game, name, value),
          about: reason ?? about,
          isChosen: isChosen(choices, name, value),
          isLocked: reason !== undefined,
        });
      }
    },
  };
}
