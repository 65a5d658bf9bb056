// Every sound, as data.
import type { Cue } from "../engine.ts";

export interface Note {
  /** "noise" is a hiss, filtered round the pitch. */
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  hertz: number;
  /** The pitch that it slides to. */
  toHertz?: number;
  delaySeconds?: number;
  seconds: number;
  /** At its loudest, where 1 is all that a speaker can take. Filtering leaves noise about a third. */
  level: number;
}

export type Tune = Note[];

/** Counted from the G above middle C, so that all the tunes are in one key. */
const pitch = (semitones: number): number => 392 * 2 ** (semitones / 12);

/** Each note rings on under the next. */
function melody(wave: Note["wave"], beatSeconds: number, level: number, steps: number[]): Tune {
  return steps.map((semitones, beat) => ({
    wave,
    hertz: pitch(semitones),
    delaySeconds: beat * beatSeconds,
    seconds: 2 * beatSeconds,
    level,
  }));
}

export function delayed(tune: Tune, seconds: number): Tune {
  return tune.map((note) => ({ ...note, delaySeconds: seconds + (note.delaySeconds ?? 0) }));
}

/** Most twists act on a bite, and are heard once its crunch is over. */
const afterBite = (tune: Tune): Tune => delayed(tune, 0.1);

/** By the kind of cue. A phone plays little below 300 Hz, so low sounds have a higher part too. */
export const cueTunes: Partial<Record<Cue["kind"], Tune>> = {
  turn: [{ wave: "sine", hertz: 1200, toHertz: 800, seconds: 0.03, level: 0.035 }],
  bump: [{ wave: "triangle", hertz: 330, toHertz: 220, seconds: 0.1, level: 0.12 }],
  prize: melody("triangle", 0.06, 0.2, [12, 16, 19]),
  best: melody("triangle", 0.08, 0.2, [7, 12, 16, 19, 24]),
  crash: [
    { wave: "sine", hertz: 150, toHertz: 45, seconds: 0.32, level: 0.26 },
    { wave: "triangle", hertz: 420, toHertz: 110, seconds: 0.16, level: 0.14 },
    { wave: "noise", hertz: 700, toHertz: 200, seconds: 0.14, level: 0.3 },
  ],
  win: melody("triangle", 0.11, 0.2, [0, 4, 7, 12, 7, 12, 16, 19, 24]),
  count: [{ wave: "triangle", hertz: pitch(5), seconds: 0.16, level: 0.16 }],
  go: [{ wave: "triangle", hertz: pitch(17), seconds: 0.35, level: 0.18 }],
  round: delayed(melody("triangle", 0.09, 0.18, [7, 12, 19]), 0.3),
  defeat: delayed(melody("triangle", 0.18, 0.16, [7, 4, 2, -5]), 0.3),
  closing: melody("square", 0.06, 0.06, [14, 10]),
  closed: [
    { wave: "square", hertz: 220, toHertz: 70, seconds: 0.25, level: 0.12 },
    { wave: "noise", hertz: 500, toHertz: 150, seconds: 0.35, level: 0.5 },
  ],
};

/** Softer than the player's own. */
export const rivalBite: Tune = [
  { wave: "noise", hertz: 1100, toHertz: 600, seconds: 0.07, level: 0.3 },
];

/** By the twist's name. */
export const twistTunes: Record<string, Tune> = {
  bonus: afterBite(melody("sine", 0.05, 0.12, [24, 31, 28, 36])),
  bricks: afterBite([
    { wave: "square", hertz: 260, toHertz: 200, seconds: 0.06, level: 0.08 },
    { wave: "noise", hertz: 1100, seconds: 0.05, level: 0.22 },
  ]),
  portals: [
    { wave: "sine", hertz: pitch(19), toHertz: pitch(-5), seconds: 0.14, level: 0.12 },
    {
      wave: "sine",
      hertz: pitch(-5),
      toHertz: pitch(31),
      delaySeconds: 0.1,
      seconds: 0.25,
      level: 0.14,
    },
  ],
  flip: afterBite([
    { wave: "triangle", hertz: pitch(0), toHertz: pitch(19), seconds: 0.1, level: 0.15 },
    {
      wave: "triangle",
      hertz: pitch(19),
      toHertz: pitch(0),
      delaySeconds: 0.08,
      seconds: 0.14,
      level: 0.15,
    },
  ]),
  // Food may bounce at every step, so this is as soft as a turn.
  drift: [{ wave: "sine", hertz: pitch(4), toHertz: pitch(12), seconds: 0.06, level: 0.04 }],
  fog: afterBite([{ wave: "noise", hertz: 500, toHertz: 2000, seconds: 0.5, level: 0.5 }]),
  zen: [
    { wave: "sine", hertz: pitch(0), seconds: 0.7, level: 0.09 },
    { wave: "sine", hertz: pitch(19), seconds: 0.45, level: 0.04 },
  ],
  crates: [
    { wave: "noise", hertz: 450, toHertz: 650, seconds: 0.14, level: 0.55 },
    { wave: "triangle", hertz: 200, toHertz: 170, seconds: 0.09, level: 0.1 },
  ],
  toadstools: melody("sawtooth", 0.06, 0.08, [7, 6, 1, 0]),
  keys: [
    { wave: "noise", hertz: 3200, seconds: 0.03, level: 0.12 },
    ...afterBite(melody("triangle", 0.07, 0.11, [21, 28])),
  ],
  arrows: [{ wave: "triangle", hertz: pitch(7), toHertz: pitch(24), seconds: 0.09, level: 0.11 }],
  shells: afterBite([
    { wave: "square", hertz: 900, toHertz: 600, seconds: 0.03, level: 0.05 },
    { wave: "square", hertz: 700, toHertz: 400, delaySeconds: 0.05, seconds: 0.05, level: 0.08 },
  ]),
  switches: afterBite(melody("square", 0.09, 0.06, [-5, 2])),
  mirror: afterBite([
    {
      wave: "sine",
      hertz: pitch(19),
      toHertz: pitch(12),
      delaySeconds: 0.08,
      seconds: 0.16,
      level: 0.1,
    },
  ]),
  golden: afterBite(melody("sine", 0.07, 0.1, [19, 24, 28, 31, 36])),
};

// Successive bites walk up and down a pentatonic scale.
const biteSemitones = [0, 2, 4, 7, 9, 7, 4, 2];

export function biteTune(bitesBefore: number): Tune {
  const semitones = biteSemitones[bitesBefore % biteSemitones.length] ?? 0;
  return [
    { wave: "noise", hertz: 2400, toHertz: 1200, seconds: 0.06, level: 0.5 },
    { wave: "noise", hertz: 1500, toHertz: 700, delaySeconds: 0.045, seconds: 0.08, level: 0.6 },
    {
      wave: "sine",
      hertz: pitch(semitones),
      toHertz: pitch(semitones + 7),
      seconds: 0.14,
      level: 0.11,
    },
  ];
}
