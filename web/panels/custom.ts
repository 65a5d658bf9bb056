// The form for a size or speed that the selectors do not list.
import type { Game, OptionName, Range } from "../engine.ts";
import { byId, setAttribute, setText, show } from "../page/dom.ts";
import { say } from "../strings/words.ts";
import { openDialog } from "./dialogs.ts";

type Field = "width" | "height" | "interval";

const inputOf = (field: Field): HTMLInputElement => byId(`custom-${field}`);

export function wholeNumberIn(
  { lowest, highest }: Range,
  input: HTMLInputElement,
): number | undefined {
  // A Chinese input method types wide digits.
  const text = input.value.normalize("NFKC").trim();
  return /^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest
    ? Number(text)
    : undefined;
}

function edit(field: Field): void {
  inputOf(field).focus();
  inputOf(field).select();
}

export function askForCustom({ engine, limits }: Game, name: OptionName): void {
  const isSize = name === "size";
  const range = isSize ? limits.sides : limits.intervalsMs;
  const fields: [Field, ...Field[]] = isSize ? ["width", "height"] : ["interval"];

  function showFaults(faulty: Field[]): void {
    for (const field of fields)
      setAttribute(inputOf(field), "aria-invalid", faulty.includes(field));
    const ends = [range.lowest, range.highest];
    const faults = faulty.map((field) => say("outOfRange", say(field), ...ends));
    setText(byId("custom-note"), faults.join(" ") || say("range", ...ends));
  }

  const { width, height, intervalMs } = engine.snapshot();
  for (const [field, value] of Object.entries({ width, height, interval: intervalMs })) {
    inputOf(field as Field).value = String(value);
    inputOf(field as Field).removeAttribute("aria-invalid");
  }
  setText(byId("custom-title"), say(isSize ? "customBoard" : "customSpeed"));
  show(byId("custom-size"), isSize);
  show(byId("custom-speed"), !isSize);
  showFaults([]);

  byId("custom-form").onsubmit = (event): void => {
    event.preventDefault();
    const numbers = fields.map((field) => wholeNumberIn(range, inputOf(field)));
    const faulty = fields.filter((_, index) => numbers[index] === undefined);
    showFaults(faulty);
    if (faulty[0]) {
      edit(faulty[0]);
      return;
    }
    byId<HTMLDialogElement>("custom").close();
    engine.choose(name, numbers.join("x"));
  };
  openDialog(engine, "custom");
  edit(fields[0]);
}
