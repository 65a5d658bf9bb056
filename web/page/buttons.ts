// Buttons that ask for an action, and the bars that replays and the autopilot bring.
import type { Action, Game } from "../engine.ts";
import { onPress } from "../input/press.ts";
import { say } from "../strings/words.ts";
import { all, byId, enable, setAttribute, setIcon, setText, show } from "./dom.ts";
import type { Part } from "./part.ts";

// These make no sense outside their moment; any other button is only greyed out.
const hiddenUnlessAllowed: Action[] = ["take_back", "watch", "leave_challenge"];

export function connectButtons({ engine }: Game): Part {
  const [start, pause, daily] = [byId("start"), byId("pause"), byId("daily")];
  const scrubber = byId<HTMLInputElement>("scrubber");
  const others = all("[data-action]").map((button) => ({
    button,
    action: button.dataset.action as Action,
  }));

  // Only pausing cannot wait. The rest act on release, so that a finger can slide off them.
  onPress(pause, () => engine.perform("toggle"));
  for (const { button, action } of others)
    button.addEventListener("click", () => engine.perform(action));
  scrubber.addEventListener("input", () => engine.seek(scrubber.valueAsNumber));

  return {
    update({
      phase,
      question,
      isPiloted,
      isWatching,
      replayStep,
      replaySteps,
      dailyDay,
      dailyBest,
      streak,
    }) {
      const isPaused = phase === "paused";
      setText(pause, say(isPaused ? "resume" : "pause"));
      setIcon(pause, isPaused ? "play" : "pause");
      start.classList.toggle("primary", phase === "ready");
      setAttribute(
        daily,
        "title",
        streak > 0 ? say("dailyStanding", dailyBest, streak) : say("dailyFresh"),
      );
      setAttribute(daily, "aria-current", dailyDay > 0);

      show(byId("pilot-bar"), isPiloted);
      show(byId("replay-bar"), isWatching);
      if (isWatching) {
        setAttribute(scrubber, "max", replaySteps);
        scrubber.valueAsNumber = replayStep;
      }

      // A question blocks the page by itself. Greying out behind it would lose the focus.
      if (question) return;
      enable(pause, engine.allows(isPaused ? "start" : "pause"));
      for (const { button, action } of others) {
        if (hiddenUnlessAllowed.includes(action)) show(button, engine.allows(action));
        else if (!button.closest("#question")) enable(button, engine.allows(action));
      }
    },
  };
}
