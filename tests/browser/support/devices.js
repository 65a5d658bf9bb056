// Stand-ins for hardware, installed in the page before its scripts.

/** The real audio graph is built, and each note that it starts is counted. */
export function listenToSoundAndVibration() {
  window.heard = { contexts: [], notes: 0, buzzes: 0 };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.heard.contexts.push(this);
    }
  };
  window.OscillatorNode = class extends OscillatorNode {
    start(when) {
      window.heard.notes += 1;
      super.start(when);
    }
  };
  navigator.vibrate = () => {
    window.heard.buzzes += 1;
  };
}

/** As on iOS: sound starts only inside one of these events, and until then resume() is pending. */
export function lockSoundUntil(eventTypes) {
  const waiting = [];
  let isLocked = true;
  window.AudioContext = class extends AudioContext {
    get state() {
      return isLocked ? "suspended" : super.state;
    }

    resume() {
      isLocked &&= !eventTypes.includes(window.event?.type);
      if (isLocked) return new Promise((resolve) => waiting.push(resolve));
      for (const resolve of waiting.splice(0)) resolve();
      return super.resume();
    }
  };
}

export function provideGamepad() {
  const gamepad = {
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    axes: [0, 0],
    index: 1,
    mapping: "standard",
  };
  window.gamepad = gamepad;
  window.gamepads = [null, gamepad];
  navigator.getGamepads = () => window.gamepads;
}

/** The system's clipboard and share sheet only note what they are given. */
export function provideSharing() {
  window.shared = [];
  navigator.clipboard.writeText = async (copied) => window.shared.push({ copied });
  navigator.share = async (data) => window.shared.push(data);
}
