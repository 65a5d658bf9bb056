// Wins and losses against each rival, which both the seats and the records show.
import { all, create, show } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { tallyText } from "../strings/versus.ts";

export function connectTallies(): Part {
  const sections = all(".tallies");
  return {
    update({ tallies }) {
      for (const section of sections.filter((each) => each.closest("dialog[open]"))) {
        show(section, tallies.length > 0);
        const items = tallies.map((tally) => create("li", tallyText(tally)));
        section.querySelector("ul")?.replaceChildren(...items);
      }
    },
  };
}
