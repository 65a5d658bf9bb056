// What lies over the board as a round of Versus begins and ends: names, the countdown, who won.
import type { Contestant, Marker, Model } from "../engine.ts";
import { causeText, controlsText, seatName, verdictText } from "../strings/versus.ts";
import { byId, create, setText, show } from "./dom.ts";
import type { Part } from "./part.ts";
import { tintOf } from "./tint.ts";

function tagFor(seat: Contestant, marker: Marker | undefined, model: Model): HTMLElement {
  const keys = controlsText(seat, model);
  const tag = create("li", create("b", seatName(seat, model)), keys && create("kbd", keys));
  if (!marker || seat.isOut) return Object.assign(tag, { hidden: true });
  tag.style.cssText = `--x: ${marker.x}; --y: ${marker.y}; --tint: ${tintOf(marker)}`;
  tag.classList.toggle("is-above", marker.isAbove);
  return tag;
}

export function connectRounds(): Part {
  const [tags, countdown, card] = [byId("tags"), byId("countdown"), byId("round-card")];
  let counted = 0;

  return {
    update(model, { markers }) {
      const { match, phase, replay } = model;
      const seats = match && (phase === "ready" || match.countdown > 0) ? match.seats : [];
      tags.replaceChildren(...seats.map((seat, at) => tagFor(seat, markers[at], model)));

      // A new element for each number starts its animation again.
      if (counted !== (match?.countdown ?? 0)) {
        counted = match?.countdown ?? 0;
        countdown.replaceChildren(counted > 0 ? create("span", String(counted)) : "");
      }

      const isShown = phase === "playing" || (phase === "paused" && replay !== undefined);
      show(card, match?.isRoundOver === true && isShown);
      if (!match?.isRoundOver) return;
      card.style.setProperty("--tint", tintOf(markers[match.winner ?? -1]));
      setText(byId("round-verdict"), verdictText(match, model));
      setText(byId("round-cause"), causeText(match, model));
    },
  };
}
