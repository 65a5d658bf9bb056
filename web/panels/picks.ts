// An entry in a picture menu: a button with a picture drawn by the engine, a name and a sentence.
import type { Game, OptionName } from "../engine.ts";
import { create, createButton, setAttribute, setText } from "../page/dom.ts";
import { createPicture, type Picture } from "./pictures.ts";

export interface Pick {
  name: OptionName;
  value: string;
  button: HTMLButtonElement;
  show(state: { title: string; about: string; isChosen: boolean; isLocked?: boolean }): void;
}

let made = 0;

export function pickButton(
  { canvas }: Picture,
  act: () => void,
  ...words: Node[]
): HTMLButtonElement {
  return Object.assign(createButton(act, canvas, ...words), { className: "pick" });
}

/** For one value of an option. */
export function createPick(game: Game, name: OptionName, value: string, onPick: () => void): Pick {
  const picture = createPicture(game, (side) => game.engine.preview(name, value, side));
  const [heading, note] = [create("b"), create("small")];
  const pickUnlessLocked = (): void => {
    if (!button.matches("[aria-disabled=true]")) onPick();
  };
  const button = pickButton(picture, pickUnlessLocked, heading, note);
  heading.id = `pick-${++made}`;
  note.id = `${heading.id}-about`;
  setAttribute(button, "aria-labelledby", heading.id);
  setAttribute(button, "aria-describedby", note.id);

  return {
    name,
    value,
    button,
    show({ title, about, isChosen, isLocked = false }) {
      setText(heading, title);
      setText(note, about);
      setAttribute(button, "aria-pressed", isChosen);
      setAttribute(button, "aria-disabled", isLocked);
      picture.refresh();
    },
  };
}
