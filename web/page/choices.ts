// Every selector, switch and field with a name: filled from the engine, and sent back to it.
import type { Game } from "../engine.ts";
import { askForCustom } from "../panels/custom.ts";
import { say, term } from "../strings/words.ts";
import { all } from "./dom.ts";
import type { Part } from "./part.ts";

const custom = "custom";

export function valueText({ menu }: Game, name: string, value: string): string {
  if (name === "size") return value.replace("x", "×");
  if (name === "food") return value;
  if (name === "pace" && Number(value)) return `${value}×`;
  if (name !== "speed") return term(`${name}.${value}`);
  const difficulty = menu("difficulty")[menu("speed").indexOf(value)];
  return difficulty ? term(`difficulty.${difficulty}`) : say("milliseconds", value);
}

function connectSelector(game: Game, select: HTMLSelectElement): Part {
  const { engine } = game;
  const { name } = select;
  const listed = game.menu(name);

  // A value that is not in the menu joins it for as long as it is chosen.
  function fill(): void {
    const chosen = engine.choice(name);
    const values = listed.includes(chosen) ? listed : [...listed, chosen];
    select.replaceChildren(
      ...values.map((value) => new Option(valueText(game, name, value), value)),
    );
    if (name === "size" || name === "speed") select.add(new Option(say("custom"), custom));
    select.value = chosen;
  }

  select.addEventListener("change", () => {
    if (select.value === custom) askForCustom(game, name);
    else if (select.value) engine.choose(name, select.value);
  });
  // The snake would run on while the list covered the board, or took the arrow keys.
  for (const type of name === "pace" ? [] : ["pointerdown", "focus"])
    select.addEventListener(type, () => engine.perform("pause"));

  return {
    reword: fill,
    update() {
      if (select.value !== engine.choice(name) || select.length === 0) fill();
    },
  };
}

function connectInput({ engine }: Game, input: HTMLInputElement): Part {
  const isSwitch = input.type === "checkbox";
  input.addEventListener("change", () => {
    const switched = input.checked ? "on" : "off";
    engine.choose(input.name, isSwitch ? switched : input.value.normalize("NFKC"));
  });
  return {
    update() {
      if (isSwitch) input.checked = engine.choice(input.name) === "on";
      else input.value = engine.choice(input.name);
    },
  };
}

export function connectChoices(game: Game): Part[] {
  return [
    ...all<HTMLSelectElement>("select[name]").map((select) => connectSelector(game, select)),
    ...all<HTMLInputElement>("input[name]").map((input) => connectInput(game, input)),
  ];
}
