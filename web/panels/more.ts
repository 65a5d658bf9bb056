// The parts of the More panel that are not plain choices.
import type { Game } from "../engine.ts";
import { byId, setAttribute, setIcon, setText, show } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { say } from "../strings/words.ts";

export function connectMore({ engine }: Game): Part {
  byId("help-copy").append(...byId("help").cloneNode(true).childNodes);
  show(byId("vibration-option"), "vibrate" in navigator);
  show(byId("full-screen"), document.fullscreenEnabled);
  byId("full-screen").addEventListener("click", () => {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  });

  return {
    update({ dailyBest, streak }) {
      const isMuted = engine.choice("sound") === "off";
      setAttribute(byId("mute"), "aria-pressed", isMuted);
      setIcon(byId("mute"), isMuted ? "muted" : "sound");
      setText(
        byId("daily-note"),
        streak > 0 ? say("dailyStanding", dailyBest, streak) : say("dailyFresh"),
      );
    },
  };
}
