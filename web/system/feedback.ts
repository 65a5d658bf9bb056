// Answers the game's cues with sound and vibration.
import type { Cue, Game } from "../engine.ts";
import type { Part } from "../page/part.ts";
import { openSpeaker } from "./speaker.ts";
import { biteTune, cueTunes, delayed, rivalBite, type Tune, twistTunes } from "./tunes.ts";
import { vibrateFor } from "./vibration.ts";

export function connectFeedback(game: Game): Part {
  const play = openSpeaker(
    () => game.model.choices.sound === "on",
    () => game.model.isMoving,
  );
  let bites = 0;

  function tuneFor({ kind, twist, isRivals }: Cue): Tune | undefined {
    if (kind === "eat" && isRivals) return rivalBite;
    if (kind === "round" && isRivals) return;
    if (kind === "eat") return biteTune(bites++);
    return kind === "twist" ? twistTunes[twist] : cueTunes[kind];
  }

  return {
    hear(cue) {
      if (cue.kind === "reset") bites = 0;
      const tune = tuneFor(cue);
      if (tune) play(delayed(tune, cue.delayMs / 1000));
      const { isPiloted, replay, choices } = game.model;
      const isFelt = !isPiloted && !replay && !cue.isRivals;
      if (isFelt && choices.vibration === "on") vibrateFor(cue.kind);
    },
  };
}
