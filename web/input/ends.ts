// People who share a touch screen sit at its two ends, and each has a part of it to steer in.
import type { Device, Game, Model } from "../engine.ts";
import { all, byId, create, setText } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { tintOf } from "../page/tint.ts";
import { person, seatName } from "../strings/versus.ts";
import { say } from "../strings/words.ts";
import { connectArrows } from "./pad.ts";

const devices: Device[] = ["touch1", "touch2", "touch3", "touch4"];

export const isScreenShared = ({ match, replay }: Model): boolean =>
  !replay && (match?.people ?? 0) > 1;

/** Whose finger it is: the person with the nearest zone, if the screen is shared. */
export function deviceAt({ clientX, clientY }: MouseEvent): Device {
  let [device, least]: [Device, number] = ["touch1", Infinity];
  const { x, y, width, height } = byId("game").getBoundingClientRect();
  const isUpright = height >= width;
  const isFirstEnd = isUpright ? clientY < y + height / 2 : clientX < x + width / 2;
  for (const zone of all(".zone", byId(isFirstEnd ? "first-end" : "second-end"))) {
    const { left, right, top, bottom } = zone.getBoundingClientRect();
    const away = Math.abs(isUpright ? clientX - (left + right) / 2 : clientY - (top + bottom) / 2);
    if (away < least) [device, least] = [zone.dataset.device as Device, away];
  }
  return device;
}

function createZone(game: Game, device: Device): HTMLElement {
  const pad = byId("pad").cloneNode(true) as HTMLElement;
  pad.removeAttribute("id");
  connectArrows(game, pad, device);
  const zone = create("div", create("p", create("b"), " ", create("small")), pad);
  zone.dataset.device = device;
  return Object.assign(zone, { className: "zone", role: "group" });
}

export function connectEnds(game: Game): Part {
  const zones = devices.map((device) => createZone(game, device));
  let shown = 0;

  return {
    update(model, { markers }) {
      const seats = model.match?.seats ?? [];
      const people = seats.filter(({ kind }) => kind === person);
      const count = isScreenShared(model) ? people.length : 0;
      if (shown !== count) {
        shown = count;
        const inUse = zones.slice(0, count);
        byId("first-end").replaceChildren(...inUse.filter((_, at) => at % 2 === 0));
        byId("second-end").replaceChildren(...inUse.filter((_, at) => at % 2 === 1));
      }
      for (const [at, zone] of zones.slice(0, count).entries()) {
        const seat = people[at];
        if (!seat) continue;
        zone.ariaLabel = seatName(seat, model);
        for (const name of all("b", zone)) setText(name, zone.ariaLabel);
        for (const advice of all("small", zone)) setText(advice, say("swipeHere"));
        zone.style.setProperty("--tint", tintOf(markers[seats.indexOf(seat)]));
      }
    },
  };
}
