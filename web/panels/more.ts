// The parts of the More panel that are not plain choices.
import type { Game } from "../engine.ts";
import { byId, setAttribute, setIcon, show } from "../page/dom.ts";
import type { Part } from "../page/part.ts";

export function connectMore({ engine }: Game): Part {
  byId("key-help").append(...byId("keys").cloneNode(true).childNodes);
  show(byId("vibration-option"), "vibrate" in navigator);
  show(byId("full-screen"), document.fullscreenEnabled);
  byId("full-screen").addEventListener("click", () => {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  });

  return {
    update({ isPiloted }) {
      const isMuted = engine.choice("sound") === "off";
      setAttribute(byId("mute"), "aria-pressed", isMuted);
      setIcon(byId("mute"), isMuted ? "muted" : "sound");
      setAttribute(byId("autopilot"), "aria-pressed", isPiloted);
    },
  };
}
