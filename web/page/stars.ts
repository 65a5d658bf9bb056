// A level's three stars.
import type { Level } from "../engine.ts";
import { say } from "../strings/words.ts";
import { asPicture, create, setIcon } from "./dom.ts";

const kinds = ["finished", "nearPar", "golden"] as const;
export const starsPerLevel = kinds.length;

function starFor(isEarned: boolean): HTMLElement {
  const star = create("span");
  star.className = isEarned ? "star is-earned" : "star";
  setIcon(star, "star");
  return star;
}

export function starsIn(stars: Level["stars"]): HTMLElement {
  const earned = kinds.map((kind) => stars[kind]);
  return asPicture(
    create("span", ...earned.map(starFor)),
    say("starCount", earned.filter(Boolean).length, starsPerLevel),
  );
}

/** Each with what earns it. */
export function starItems({ stars, movesAllowed }: Level): HTMLElement[] {
  return kinds.map((kind) =>
    create(
      "li",
      asPicture(starFor(stars[kind]), say(stars[kind] ? "starEarned" : "starMissing")),
      say(`star.${kind}`, movesAllowed),
    ),
  );
}
