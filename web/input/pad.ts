// The on-screen arrows.
import type { Direction, Game } from "../engine.ts";
import { byId, label, setIcon } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { say } from "../strings/words.ts";
import { directionOf } from "./direction.ts";
import { onPress } from "./press.ts";

const centreFaces = {
  ready: ["play", "padPlay"],
  playing: ["pause", "padHold"],
  paused: ["play", "padPlay"],
  over: ["restart", "padAgain"],
} as const;

export function connectPad({ engine }: Game): Part {
  const pad = byId("pad");
  const centre = byId("pad-centre");

  // A thumb that lands between two arrows means the nearer one.
  function nearestArrow({ clientX, clientY }: MouseEvent): Direction {
    const { x, y, width, height } = pad.getBoundingClientRect();
    return directionOf(clientX - x - width / 2, clientY - y - height / 2);
  }

  onPress(pad, (event) => {
    const button = (event.target as Element).closest("button");
    if (button === centre) engine.perform("toggle");
    else engine.steer((button?.dataset.steer as Direction | undefined) ?? nearestArrow(event));
  });
  // No double-tap zoom, magnifier or long-press menu.
  pad.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  pad.addEventListener("contextmenu", (event) => event.preventDefault());

  return {
    update({ phase }) {
      const [icon, name] = centreFaces[phase];
      setIcon(centre, icon);
      label(centre, say(name));
    },
  };
}
