/**
 * Runs in the page before its scripts. Frames, timers, the date and Math.random() then move only
 * as a test says, so the game plays the same however busy the machine is.
 */
export function installHandClock() {
  const real = {
    requestAnimationFrame: window.requestAnimationFrame.bind(window),
    setTimeout: window.setTimeout.bind(window),
    clearTimeout: window.clearTimeout.bind(window),
  };
  const timers = new Map();
  let frameCallbacks = [];
  let lastTimer = 0;
  let nowMs = 1000;

  const clock = {
    date: "2030-03-14T12:00:00",
    framesDrawn: 0,
    /** Above zero, work seems to take time, so the engine spreads it over frames. */
    msPerReading: 0,

    frame(elapsedMs) {
      nowMs += elapsedMs;
      for (const [id, { dueMs, run }] of [...timers]) {
        if (dueMs <= nowMs && timers.delete(id)) run();
      }
      const callbacks = frameCallbacks;
      frameCallbacks = [];
      if (callbacks.length > 0) clock.framesDrawn += 1;
      for (const callback of callbacks) callback(nowMs);
    },

    /** Resizes and media queries are reported only in the browser's own frames. */
    async catchUp() {
      await new Promise(real.requestAnimationFrame);
      await new Promise(real.requestAnimationFrame);
      clock.frame(0);
    },

    /** For tools that run in the page and have timers of their own. */
    releaseTimers() {
      window.setTimeout = real.setTimeout;
      window.clearTimeout = real.clearTimeout;
    },
  };
  window.handClock = clock;

  performance.now = () => {
    nowMs += clock.msPerReading;
    return nowMs;
  };
  window.requestAnimationFrame = (callback) => frameCallbacks.push(callback);
  window.setTimeout = (callback, delayMs = 0, ...values) => {
    timers.set(++lastTimer, { dueMs: nowMs + delayMs, run: () => callback(...values) });
    return lastTimer;
  };
  window.clearTimeout = (id) => timers.delete(id);
  window.Date = class extends Date {
    constructor(...values) {
      super(...(values.length > 0 ? values : [clock.date]));
    }
  };

  let randomState = 1;
  Math.random = () => {
    randomState = (randomState * 48_271) % 2_147_483_647;
    return randomState / 2_147_483_647;
  };
}
