// Answers the game's cues with sound and vibration.
import type { Game } from "../engine.ts";
import type { Part } from "../page/part.ts";
import { openSpeaker } from "./speaker.ts";
import { biteTune, cueTunes, type Tune, twistTunes } from "./tunes.ts";
import { vibrateFor } from "./vibration.ts";

export function connectFeedback({ engine }: Game): Part {
  const isOn = (name: string): boolean => engine.choice(name) === "on";
  const play = openSpeaker(
    () => isOn("sound"),
    () => engine.status().phase === "playing",
  );
  let bites = 0;

  function tuneFor({ kind, twist = "" }: { kind: string; twist?: string }): Tune | undefined {
    if (kind === "eat") return biteTune(bites++);
    return kind === "twist" ? twistTunes[twist] : cueTunes[kind];
  }

  return {
    hear(cue) {
      if (cue.kind === "reset") bites = 0;
      const tune = tuneFor(cue);
      if (tune) play(tune);
      const { isPiloted, isWatching } = engine.status();
      if (!isPiloted && !isWatching && isOn("vibration")) vibrateFor(cue.kind);
    },
  };
}
