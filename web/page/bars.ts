// The controls that a replay and the autopilot bring.
import type { Game, Pace } from "../engine.ts";
import { say } from "../strings/words.ts";
import { byId, setAttribute, show } from "./dom.ts";
import type { Part } from "./part.ts";

export function connectBars({ engine, paces }: Game): Part {
  const scrubber = byId<HTMLInputElement>("scrubber");
  const selectors = ["pilot-pace", "replay-pace"].map((id) => byId<HTMLSelectElement>(id));
  const optionFor = (pace: string): HTMLOptionElement =>
    new Option(pace === "turbo" ? say("pace.turbo") : `${pace}×`, pace);

  function reword(): void {
    for (const select of selectors) select.replaceChildren(...paces().map(optionFor));
  }

  reword();
  scrubber.addEventListener("input", () => engine.seek(scrubber.valueAsNumber));
  for (const select of selectors)
    select.addEventListener("change", () => engine.setPace(select.value as Pace));

  return {
    reword,
    update({ isPiloted, replay, pace }) {
      show(byId("pilot-bar"), isPiloted);
      show(byId("replay-bar"), replay?.isChallenge === false);
      for (const select of selectors) {
        if (select.value !== pace) select.value = pace;
      }
      if (!replay) return;
      setAttribute(scrubber, "max", replay.steps);
      scrubber.valueAsNumber = replay.step;
    },
  };
}
