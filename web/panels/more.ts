// The parts of the More panel that are not plain choices.
import type { Game } from "../engine.ts";
import { byId, enable, onClick, setAttribute, setIcon, setText, show } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { say } from "../strings/words.ts";
import { wholeNumberIn } from "./custom.ts";

function connectPoints({ engine, limits }: Game): Part {
  const input = byId<HTMLInputElement>("points");
  const { lowest, highest } = limits.points;

  function showFault(isFaulty: boolean): void {
    setAttribute(input, "aria-invalid", isFaulty);
    setText(byId("points-note"), isFaulty ? say("outOfRange", say("points"), lowest, highest) : "");
  }

  input.addEventListener("change", () => {
    const points = wholeNumberIn(limits.points, input);
    showFault(points === undefined);
    if (points !== undefined) engine.choose("points", String(points));
  });

  return {
    update({ choices }) {
      if (document.activeElement === input && input.matches("[aria-invalid=true]")) return;
      input.value = choices.points;
      showFault(false);
    },
  };
}

export function connectMore(game: Game): Part[] {
  const hint = byId<HTMLInputElement>("hint");
  byId("key-help").append(...byId("keys").cloneNode(true).childNodes);
  // A laptop's browser has the method, with nothing to shake.
  show(byId("vibration-option"), "vibrate" in navigator && navigator.maxTouchPoints > 0);
  show(byId("full-screen"), document.fullscreenEnabled);
  onClick("full-screen", () => {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  });
  hint.addEventListener("change", () => game.engine.perform("hint"));

  const shortcuts: Part = {
    update({ isPiloted, choices, showsHint, allowed }) {
      const isMuted = choices.sound === "off";
      setAttribute(byId("mute"), "aria-pressed", isMuted);
      setIcon(byId("mute"), isMuted ? "muted" : "sound");
      setAttribute(byId("autopilot"), "aria-pressed", isPiloted);
      hint.checked = showsHint;
      enable(hint, allowed.includes("hint"));
    },
  };
  return [shortcuts, connectPoints(game)];
}
