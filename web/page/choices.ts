// The selectors and switches that stand for an option: filled from the model, and sent back.
import type { Game, Model, OptionName } from "../engine.ts";
import { askForCustom } from "../panels/custom.ts";
import { isLevel, valueText } from "../strings/settings.ts";
import { say } from "../strings/words.ts";
import { byId, create, enable } from "./dom.ts";
import type { Part } from "./part.ts";

// By id.
const selectors: Record<string, OptionName> = {
  size: "size",
  difficulty: "speed",
  food: "food",
  lang: "lang",
  theme: "theme",
  "pad-place": "pad",
  edges: "edges",
  "start-place": "start",
};
const switches: OptionName[] = ["vibration", "numbers", "blink"];
const custom = "custom";

/** What is on the board has its own, and choosing another would do nothing or leave it. */
function isFixed(name: OptionName, model: Model): boolean {
  if (name === "start") return model.choices.snakes !== "";
  if (model.replay) return false;
  const isDaily = model.daily !== undefined;
  return (name === "size" && (isDaily || isLevel(model))) || (name === "speed" && isDaily);
}

function connectSelector(game: Game, select: HTMLSelectElement, name: OptionName): Part {
  const { engine, limits } = game;
  const listed = game.menu(name);
  const usual = { size: limits.usualSizes, speed: limits.usualDifficulties }[name as string];

  // A value that is not in the menu joins it for as long as it is chosen.
  function fill(): void {
    const chosen = game.model.choices[name];
    const values = listed.includes(chosen) ? listed : [...listed, chosen];
    const options = values.map((value) => new Option(valueText(game, name, value), value));
    select.replaceChildren(...options.slice(0, usual));
    if (usual) {
      const rest = create("optgroup", ...options.slice(usual), new Option(say("custom"), custom));
      select.append(Object.assign(rest, { label: say("more") }));
    }
    select.value = chosen;
  }

  select.addEventListener("change", () => {
    if (select.value === custom) askForCustom(game, name);
    else engine.choose(name, select.value);
  });
  // The snake would run on while the list covered the board, or took the arrow keys.
  for (const type of ["pointerdown", "focus"])
    select.addEventListener(type, () => engine.perform("pause"));

  return {
    reword: fill,
    update(model) {
      const { choices } = model;
      if (select.value !== choices[name]) fill();
      select.querySelector("[value=step]")?.toggleAttribute("disabled", choices.snakes !== "");
      enable(select, !isFixed(name, model));
    },
  };
}

function connectSwitch({ engine }: Game, name: OptionName): Part {
  const input = byId<HTMLInputElement>(name);
  input.addEventListener("change", () => engine.choose(name, input.checked ? "on" : "off"));
  return {
    update({ choices }) {
      input.checked = choices[name] === "on";
    },
  };
}

export function connectChoices(game: Game): Part[] {
  return [
    ...Object.entries(selectors).map(([id, name]) => connectSelector(game, byId(id), name)),
    ...switches.map((name) => connectSwitch(game, name)),
  ];
}
