// The form for a size or speed that the selectors do not list.
import type { Game, Range } from "../engine.ts";
import { byId, setText, show } from "../page/dom.ts";
import { say } from "../strings/words.ts";
import { openDialog } from "./dialogs.ts";

function prepare(id: string, range: Range, value: number): HTMLInputElement {
  const input = byId<HTMLInputElement>(id);
  input.min = String(range.lowest);
  input.max = String(range.highest);
  input.valueAsNumber = value;
  return input;
}

export function askForCustom({ engine, limits }: Game, name: string): void {
  const isSize = name === "size";
  const range = isSize ? limits.sides : limits.intervalsMs;
  const { width, height, intervalMs } = engine.snapshot();
  const inputs = isSize
    ? [prepare("custom-width", range, width), prepare("custom-height", range, height)]
    : [prepare("custom-interval", range, intervalMs)];

  setText(byId("custom-title"), say(isSize ? "customBoard" : "customSpeed"));
  setText(byId("custom-note"), say("range", range.lowest, range.highest));
  show(byId("custom-size"), isSize);
  show(byId("custom-speed"), !isSize);
  // The engine judges the values, so that a refusal is in the player's language.
  byId("custom-form").onsubmit = (event): void => {
    event.preventDefault();
    byId<HTMLDialogElement>("custom").close();
    engine.choose(name, inputs.map((input) => input.value).join("x"));
  };
  openDialog(engine, "custom");
  inputs[0]?.select();
  inputs[0]?.focus();
}
