// An entry in a picture menu: a button with a picture drawn by the engine, a name and a sentence.
import type { Game, OptionName } from "../engine.ts";
import { create, setAttribute, setText } from "../page/dom.ts";
import { createPicture } from "./pictures.ts";

export interface Pick {
  name: OptionName;
  value: string;
  button: HTMLButtonElement;
  show(state: { title: string; about: string; isChosen: boolean; isLocked?: boolean }): void;
}

let made = 0;

export function createPick(game: Game, name: OptionName, value: string, onPick: () => void): Pick {
  const picture = createPicture(game, (side) => game.engine.preview(name, value, side));
  const [heading, note] = [create("b"), create("small")];
  const button = create("button", picture.canvas, heading, note);
  Object.assign(button, { type: "button", className: "pick", name, value });
  heading.id = `pick-${++made}`;
  note.id = `${heading.id}-about`;
  setAttribute(button, "aria-labelledby", heading.id);
  setAttribute(button, "aria-describedby", note.id);
  button.addEventListener("click", onPick);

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
