// The on-screen arrows.
import type { Device, Direction, Game } from "../engine.ts";
import { byId } from "../page/dom.ts";
import { directionOf } from "./direction.ts";
import { onPress } from "./press.ts";

export function connectArrows({ engine }: Game, pad: HTMLElement, device: Device): void {
  // A thumb that lands between two arrows means the nearer one.
  function nearestArrow({ clientX, clientY }: MouseEvent): Direction {
    const { x, y, width, height } = pad.getBoundingClientRect();
    return directionOf((clientX - x) / width - 0.5, (clientY - y) / height - 0.5);
  }

  onPress(pad, (event) => {
    const button = (event.target as Element).closest("button");
    engine.steer((button?.dataset.steer as Direction | undefined) ?? nearestArrow(event), device);
  });
  // No double-tap zoom, magnifier or long-press menu.
  pad.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
}

export function connectPad(game: Game): void {
  connectArrows(game, byId("pad"), "touch1");
}
