// The player's own snake: its colour, and the patterns and fruits that feats earn.
import type { Feat, Game, OptionName } from "../engine.ts";
import { byId } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { term } from "../strings/words.ts";
import { createPick } from "./picks.ts";

const sections: OptionName[] = ["hue", "pattern", "fruit"];

function featText({ value, have, need, isEarned }: Feat): string {
  return term(`feat.${value}`, need) + (isEarned || need === 1 ? "" : ` (${have}/${need})`);
}

export function connectLooks(game: Game): Part {
  const { engine, menu } = game;
  const panel = byId<HTMLDialogElement>("looks");
  const picks = sections.flatMap((name) =>
    menu(name).map((value) => createPick(game, name, value, () => engine.choose(name, value))),
  );
  for (const { name, button } of picks) byId(`${name}-picks`).append(button);

  return {
    update({ choices }) {
      if (!panel.open) return;
      const feats = engine.feats();
      for (const { name, value, show } of picks) {
        const feat = feats.find((each) => each.option === name && each.value === value);
        const isChosen = choices[name] === value;
        show({
          title: term(`${name}.${value}`),
          about: feat ? featText(feat) : "",
          isChosen,
          isLocked: feat?.isEarned === false && !isChosen,
        });
      }
    },
  };
}
