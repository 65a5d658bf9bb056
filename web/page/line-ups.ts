// Until the snakes move, one tap chooses another rival or a friend.
import type { Game } from "../engine.ts";
import { lineUpText } from "../strings/versus.ts";
import { byId, create, createButton, setAttribute, setText, show } from "./dom.ts";
import type { Part } from "./part.ts";

export function connectLineUps({ engine, menu }: Game): Part {
  const card = byId("line-ups");
  const offers = menu("snakes").map((snakes) => ({
    snakes,
    button: createButton(() => engine.choose("snakes", snakes), create("span")),
  }));
  card.prepend(...offers.map(({ button }) => button));

  return {
    update({ match, phase, replay, lineUp, percentChecked }) {
      const isOffered = match?.isUnplayed && !replay && percentChecked === undefined;
      show(card, isOffered === true && (phase === "ready" || phase === "playing"));
      for (const { snakes, button } of offers) {
        setText(button, lineUpText(snakes));
        setAttribute(button, "aria-pressed", snakes === lineUp);
      }
    },
  };
}
