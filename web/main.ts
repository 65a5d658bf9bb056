// Loads the engine, and connects each part of the page to it.
import { connectBots } from "./bots.ts";
import { type Game, loadEngine } from "./engine.ts";
import { connectBack } from "./input/back.ts";
import { connectFocus } from "./input/focus.ts";
import { connectGamepad } from "./input/gamepad.ts";
import { connectKeyboard } from "./input/keyboard.ts";
import { connectLeaving } from "./input/leaving.ts";
import { connectOpening } from "./input/opening.ts";
import { connectPad } from "./input/pad.ts";
import { connectSwipes } from "./input/swipes.ts";
import { connectAnnouncer } from "./page/announcer.ts";
import { connectButtons } from "./page/buttons.ts";
import { connectCanvas } from "./page/canvas.ts";
import { connectCards } from "./page/cards.ts";
import { connectChips } from "./page/chips.ts";
import { connectChoices } from "./page/choices.ts";
import { byId, setText, show } from "./page/dom.ts";
import { connectNotices } from "./page/notices.ts";
import type { Part } from "./page/part.ts";
import { connectPrompt } from "./page/prompt.ts";
import { connectScoreboard } from "./page/scoreboard.ts";
import { connectDialogs } from "./panels/dialogs.ts";
import { connectModes } from "./panels/modes.ts";
import { connectMore } from "./panels/more.ts";
import { connectRecords } from "./panels/records.ts";
import { connectShare } from "./panels/share.ts";
import { say, speak } from "./strings/words.ts";
import { today } from "./system/calendar.ts";
import { connectFeedback } from "./system/feedback.ts";
import { offerOffline } from "./system/offline.ts";
import { connectPersistence } from "./system/persistence.ts";
import { isTouchScreen } from "./system/screen.ts";
import { openStorage } from "./system/storage.ts";
import { connectWakeLock } from "./system/wake-lock.ts";

const shownParts: ((game: Game) => Part | Part[])[] = [
  connectModes,
  connectChoices,
  connectCanvas,
  connectScoreboard,
  connectButtons,
  connectCards,
  connectChips,
  connectDialogs,
  connectRecords,
  connectShare,
  connectMore,
  connectNotices,
  connectAnnouncer,
  connectFeedback,
  connectPersistence,
  connectWakeLock,
  connectOpening,
  connectBack,
  connectFocus,
  connectPrompt,
];

const inputs = [connectKeyboard, connectPad, connectSwipes, connectGamepad, connectLeaving];

async function play(): Promise<void> {
  const [startEngine, storage] = await Promise.all([loadEngine(), openStorage()]);
  let parts: Part[] = [];
  const update = (): void => {
    const isReworded = speak(game.engine.choice("lang"));
    const status = game.engine.status();
    for (const part of parts) {
      if (isReworded) part.reword?.();
      part.update?.(status);
    }
  };
  const game = startEngine(
    {
      ...storage,
      today,
      newSeed: () => Math.floor(Math.random() * 2 ** 32),
      onChange: update,
      onStep: () => bots.onStep(),
      onCue: (cue) => {
        for (const part of parts) part.hear?.(cue);
      },
    },
    isTouchScreen(),
  );
  if (!game.engine.canDraw()) throw new Error("SDL could not open the canvas");

  speak(game.engine.choice("lang"));
  parts = shownParts.flatMap((connect) => connect(game));
  for (const connect of inputs) connect(game);
  const bots = connectBots(game);
  update();
  show(byId("loading"), false);
  offerOffline();
}

speak("auto");
// The wasm comes after this script, so that the page shows while it downloads.
addEventListener("DOMContentLoaded", () => {
  play().catch((error: unknown) => {
    console.error(error);
    setText(byId("loading"), say("loadFailed"));
  });
});
