// Turns a tune into Web Audio nodes.
import type { Note, Tune } from "./tunes.ts";

// A note that began or ended at once would click.
const attackSeconds = 0.005;
const silence = 0.0005;

// Seeded by the pitch: a note is as loud every time, and two notes' hisses do not add up in step.
function noise({ sampleRate }: BaseAudioContext, { hertz, seconds }: Note): AudioBuffer {
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * seconds) });
  const samples = buffer.getChannelData(0);
  let random = hertz;
  for (let index = 0; index < samples.length; index++) {
    random = (Math.imul(random, 1_664_525) + 1_013_904_223) | 0;
    samples[index] = random / 2 ** 31;
  }
  return buffer;
}

interface Voice {
  source: AudioScheduledSourceNode;
  /** The last node, whose frequency is the pitch. */
  tuned: OscillatorNode | BiquadFilterNode;
}

function voiceOf(audio: BaseAudioContext, note: Note): Voice {
  if (note.wave !== "noise") {
    const source = new OscillatorNode(audio, { type: note.wave });
    return { source, tuned: source };
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise(audio, note) });
  const tuned = new BiquadFilterNode(audio, { type: "bandpass" });
  source.connect(tuned);
  return { source, tuned };
}

export function renderTune(audio: BaseAudioContext, tune: Tune): void {
  const now = audio.currentTime;
  for (const note of tune) {
    const start = now + (note.delaySeconds ?? 0);
    const end = start + note.seconds;
    const { source, tuned } = voiceOf(audio, note);
    tuned.frequency
      .setValueAtTime(note.hertz, start)
      .exponentialRampToValueAtTime(note.toHertz ?? note.hertz, end);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(note.level, start + attackSeconds)
      .exponentialRampToValueAtTime(silence, end);
    tuned.connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}
