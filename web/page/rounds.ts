// What lies over the board round a round of Versus: who is who, the countdown, and who won.
import type { Contestant, Game, Marker, Model } from "../engine.ts";
import { causeText, lineUpText, person, seatName, verdictText } from "../strings/versus.ts";
import { term } from "../strings/words.ts";
import { isTouchScreen } from "../system/screen.ts";
import { byId, create, setAttribute, setText, show } from "./dom.ts";
import type { Part } from "./part.ts";

/** The keys or gamepad that steer it. Fingers have their own end of the screen to go by. */
export function controlsText({ kind, device }: Contestant, { replay }: Model): string {
  if (kind !== person || replay) return "";
  if (device?.startsWith("gamepad")) return term("device.gamepad", device.slice(-1));
  return isTouchScreen() ? "" : term(`device.${device ?? "any"}`);
}

export function tintOf(marker: Marker | undefined): string {
  return marker ? `#${marker.colour.toString(16).padStart(6, "0")}` : "var(--line)";
}

function tagFor(seat: Contestant, marker: Marker | undefined, model: Model): HTMLElement {
  const keys = controlsText(seat, model);
  const tag = create("li", create("b", seatName(seat, model)), keys && create("kbd", keys));
  if (!marker || seat.isOut) return Object.assign(tag, { hidden: true });
  tag.style.cssText = `--x: ${marker.x}; --y: ${marker.y}; --tint: ${tintOf(marker)}`;
  tag.classList.toggle("is-above", marker.isAbove);
  return tag;
}

function connectLineUps({ engine, menu }: Game): Part {
  const card = byId("line-ups");
  const buttons = menu("snakes").map((value) =>
    Object.assign(create("button", create("span")), { type: "button", value }),
  );
  card.prepend(...buttons);
  for (const button of buttons)
    button.addEventListener("click", () => engine.choose("snakes", button.value));

  return {
    update({ match, phase, replay, lineUp, percentChecked }) {
      const isOffered = match?.isUnplayed && !replay && percentChecked === undefined;
      show(card, isOffered === true && (phase === "ready" || phase === "playing"));
      for (const button of buttons) {
        setText(button, lineUpText(button.value));
        setAttribute(button, "aria-pressed", button.value === lineUp);
      }
    },
  };
}

export function connectRounds(game: Game): Part[] {
  const [tags, countdown, card] = [byId("tags"), byId("countdown"), byId("round-card")];
  let counted = 0;

  const rounds: Part = {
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
  return [rounds, connectLineUps(game)];
}
