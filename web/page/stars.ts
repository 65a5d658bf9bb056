// A level's three stars.
import type { Level } from "../engine.ts";
import { say } from "../strings/words.ts";
import { create, setAttribute, setIcon } from "./dom.ts";

const kinds = ["finished", "nearPar", "golden"] as const;

function starFor(isEarned: boolean): HTMLElement {
  const star = create("i");
  star.className = isEarned ? "star is-earned" : "star";
  setIcon(star, "star");
  return star;
}

function pictureOf(text: string, ...parts: (Node | string)[]): HTMLElement {
  const picture = create("span", ...parts);
  setAttribute(picture, "role", "img");
  setAttribute(picture, "aria-label", text);
  return picture;
}

export function starsIn(stars: Level["stars"]): HTMLElement {
  const earned = kinds.map((kind) => stars[kind]);
  return pictureOf(
    say("starCount", earned.filter(Boolean).length, kinds.length),
    ...earned.map(starFor),
  );
}

/** Each with what earns it. */
export function starItems({ stars, movesAllowed }: Level): HTMLElement[] {
  return kinds.map((kind) =>
    create(
      "li",
      pictureOf(say(stars[kind] ? "starEarned" : "starMissing"), starFor(stars[kind])),
      say(`star.${kind}`, movesAllowed),
    ),
  );
}
