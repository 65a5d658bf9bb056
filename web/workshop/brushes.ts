// The palette, and the line that says what the brush in hand does or what the cursor is on.
import type { Game, Workshop } from "../engine.ts";
import { byId, create, createButton, label, setAttribute, setIcon, setText } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { createPicture } from "../panels/pictures.ts";
import { say, term } from "../strings/words.ts";

export const hand = " ";
// These paint nothing that the engine could draw.
const icons: Record<string, string> = { ".": "eraser", [hand]: "hand" };

export const letterInHand = ({ brushes, brush }: Workshop): string => brushes[brush]?.[0] ?? hand;

// Letters that differ only in their mark or their way share their words.
const families = ["^>v<o", "abc", "ABC", "URDL", "urdl", "Xx"];
const familyOf = (letter: string): string =>
  families.find((each) => each.includes(letter))?.[0] ?? letter;

function fullName(letter: string): string {
  const family = families.find((each) => each.includes(letter));
  const name = letter === "." ? say("floor") : term(`brush.${familyOf(letter)}`);
  const detail = family && term(`brush.${family[0]}.kinds`).split(",")[family.indexOf(letter)];
  return detail ? say("brushKind", name, detail) : name;
}

function createBrush(game: Game, number: number): (letters: string, isChosen: boolean) => void {
  let letter = "";
  const picture = createPicture(game, (side) => game.engine.previewBrush(letter, side));
  const button = createButton(() => game.engine.chooseBrush(number), create("span"));
  byId("brushes").append(button);

  return (letters, isChosen) => {
    letter = letters[0] ?? hand;
    const icon = icons[letter];
    if (icon) setIcon(button, icon);
    else if (!picture.canvas.isConnected) button.prepend(picture.canvas);
    picture.refresh(letter);
    setText(button, term(`brush.${familyOf(letter)}`));
    if (!icon) label(button, fullName(letter));
    setAttribute(button, "aria-pressed", isChosen);
    setAttribute(button, "data-letter", letter);
    button.classList.toggle("has-more", letters.length > 1);
  };
}

export function connectBrushes(game: Game): Part {
  const shows: ReturnType<typeof createBrush>[] = [];
  return {
    update({ workshop }) {
      if (!workshop) return;
      for (const [number, letters] of workshop.brushes.entries()) {
        shows[number] ??= createBrush(game, number);
        shows[number](letters, number === workshop.brush);
      }
      setText(byId("brush-note"), term(`brush.${familyOf(letterInHand(workshop))}.about`));
      if (!workshop.cursor) return;
      const [x, y] = workshop.cursor;
      setText(byId("announcer"), say("cursorAt", y + 1, x + 1, fullName(workshop.underCursor)));
    },
  };
}
