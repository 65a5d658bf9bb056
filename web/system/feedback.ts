// Sound and vibration. Every sound is a few notes, made on the spot.
import type { Cue, Game } from "../engine.ts";
import type { Part } from "../page/part.ts";

interface Tune {
  wave: OscillatorType;
  semitones: number[];
  noteSeconds: number;
  /** How far each note bends, as a ratio of its pitch. */
  bend?: number;
  buzzMs: number[];
}

const tunes: Partial<Record<Cue["kind"], Tune>> = {
  eat: { wave: "sine", semitones: [0], noteSeconds: 0.07, bend: 1.5, buzzMs: [12] },
  prize: { wave: "triangle", semitones: [12, 16, 19], noteSeconds: 0.06, buzzMs: [12, 40, 12] },
  best: {
    wave: "triangle",
    semitones: [7, 12, 16, 19, 24],
    noteSeconds: 0.08,
    buzzMs: [20, 50, 20],
  },
  crash: { wave: "sawtooth", semitones: [-15], noteSeconds: 0.18, bend: 0.3, buzzMs: [90] },
  win: {
    wave: "triangle",
    semitones: [0, 4, 7, 12, 7, 12, 16, 19, 24],
    noteSeconds: 0.11,
    buzzMs: [40, 60, 40, 60, 160],
  },
};

// Successive bites walk up and down a pentatonic scale.
const biteSemitones = [0, 2, 4, 7, 9, 7, 4, 2];

function perform(audio: AudioContext, tune: Tune, raisedBy: number): void {
  for (const [index, semitone] of tune.semitones.entries()) {
    const start = audio.currentTime + index * tune.noteSeconds;
    const end = start + 2 * tune.noteSeconds;
    const hertz = 392 * 2 ** ((semitone + raisedBy) / 12);
    const voice = new OscillatorNode(audio, { type: tune.wave });
    voice.frequency
      .setValueAtTime(hertz, start)
      .exponentialRampToValueAtTime(hertz * (tune.bend ?? 1), end);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.2, start + 0.008)
      .exponentialRampToValueAtTime(0.001, end);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(end);
  }
}

export function connectFeedback({ engine }: Game): Part {
  const isOn = (name: string): boolean => engine.choice(name) === "on";
  let audio: AudioContext | undefined;
  let restTimer = 0;
  let bites = 0;

  // A running context keeps the audio hardware awake, so it rests whenever the game does.
  function wakeAudio(): AudioContext | undefined {
    if (!isOn("sound") || navigator.userActivation?.hasBeenActive === false) return undefined;
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
    restSoon();
    return audio;
  }

  function restSoon(): void {
    clearTimeout(restTimer);
    restTimer = setTimeout(() => {
      if (engine.status().phase === "playing") restSoon();
      else void audio?.suspend();
    }, 1500);
  }

  // Browsers allow sound only from a gesture. Its end will do, and keeps the press itself quick.
  for (const gesture of ["keyup", "pointerup", "touchend"]) addEventListener(gesture, wakeAudio);

  return {
    hear({ kind }) {
      if (kind === "reset") bites = 0;
      const tune = tunes[kind];
      if (!tune) return;
      const awake = wakeAudio();
      if (awake)
        perform(
          awake,
          tune,
          kind === "eat" ? (biteSemitones[bites++ % biteSemitones.length] ?? 0) : 0,
        );
      const { isPiloted, isWatching } = engine.status();
      const isPlayersOwn = !isPiloted && !isWatching && navigator.userActivation?.hasBeenActive;
      if (isPlayersOwn && isOn("vibration")) navigator.vibrate?.(tune.buzzMs);
    },
  };
}
