// The audio hardware: woken by the player, and at rest whenever the game is.
import { renderTune } from "./synthesiser.ts";
import type { Tune } from "./tunes.ts";

const restMs = 1500;
// Any later, and a sound no longer belongs to what caused it.
const latestMs = 150;

// Sound may start only from a gesture, and browsers differ on which. On iOS the end of a swipe is
// none, which leaves its start. A key's release will do, and keeps the press itself quick.
const gestures = ["keyup", "pointerup", "touchstart", "touchend", "click"];

function whenRunning(audio: AudioContext, use?: (running: AudioContext) => void): void {
  const go = (): void => use?.(audio);
  if (audio.state === "running") go();
  // It stays pending while the browser withholds sound, and iOS rejects it during a phone call.
  else audio.resume().then(go, () => undefined);
}

export function openSpeaker(isOn: () => boolean, isInUse: () => boolean): (tune: Tune) => void {
  let audio: AudioContext | undefined;
  let restTimer = 0;

  function restSoon(): void {
    clearTimeout(restTimer);
    restTimer = setTimeout(() => (isInUse() ? restSoon() : void audio?.suspend()), restMs);
  }

  function wake(): AudioContext {
    audio ??= new AudioContext();
    restSoon();
    return audio;
  }

  for (const gesture of gestures) {
    addEventListener(gesture, () => isOn() && whenRunning(wake()));
  }

  return (tune) => {
    if (!isOn() || !(audio || navigator.userActivation.hasBeenActive)) return;
    const askedMs = performance.now();
    whenRunning(wake(), (running) => {
      if (performance.now() - askedMs <= latestMs) renderTune(running, tune);
    });
  };
}
