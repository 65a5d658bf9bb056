// An entry in a picture menu: a button with a picture drawn by the engine, a name and a sentence.
import type { Game, OptionName } from "../engine.ts";
import { create, setAttribute, setText } from "../page/dom.ts";

const pictureCssPx = 88;

export interface Pick {
  name: OptionName;
  value: string;
  button: HTMLButtonElement;
  show(state: { title: string; about: string; isChosen: boolean; isLocked?: boolean }): void;
}

function paint(canvas: HTMLCanvasElement, { engine }: Game, name: OptionName, value: string): void {
  const side = Math.round(pictureCssPx * Math.min(Math.max(devicePixelRatio, 1.5), 2.5));
  const pixels = new Uint8ClampedArray(engine.preview(name, value, side));
  Object.assign(canvas, { width: side, height: side });
  if (pixels.length > 0) canvas.getContext("2d")?.putImageData(new ImageData(pixels, side), 0, 0);
}

/** The picture is drawn when it is first shown, and again for another theme or look. */
export function createPick(game: Game, name: OptionName, value: string, onPick: () => void): Pick {
  const [canvas, heading, note] = [create("canvas"), create("b"), create("small")];
  const button = create("button", canvas, heading, note);
  let painted = "";
  Object.assign(button, { type: "button", className: "pick", name, value });
  heading.id = `${name}-${value}`;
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
      const { hue, pattern, fruit } = game.model.choices;
      const style = String([document.documentElement.dataset.theme, hue, pattern, fruit]);
      if (painted !== style) paint(canvas, game, name, value);
      painted = style;
    },
  };
}
