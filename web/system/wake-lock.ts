// Keeps the screen on while something moves: with a gamepad or a replay, nobody is touching it.
import type { Part } from "../page/part.ts";

export function connectWakeLock(): Part {
  let isMoving = false;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function renew(): void {
    void lock?.then((held) => held?.release());
    // Plain http and older browsers have none, and a phone that is saving power refuses.
    lock = isMoving ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }

  // The browser lets go whenever the page is hidden.
  document.addEventListener("visibilitychange", renew);

  return {
    update(model) {
      if (isMoving === model.isMoving) return;
      isMoving = model.isMoving;
      renew();
    },
  };
}
