// Loads the engine, and connects each part of the page to it.
import { connectBots } from "./bots.ts";
import { type Game, loadEngine } from "./engine.ts";
import { connectBack } from "./input/back.ts";
import { connectEnds } from "./input/ends.ts";
import { connectFocus } from "./input/focus.ts";
import { connectGamepad } from "./input/gamepad.ts";
import { connectKeyboard } from "./input/keyboard.ts";
import { connectLeaving } from "./input/leaving.ts";
import { connectOpening } from "./input/opening.ts";
import { connectPad } from "./input/pad.ts";
import { connectReturning } from "./input/returning.ts";
import { connectSwipes } from "./input/swipes.ts";
import { connectAnnouncer } from "./page/announcer.ts";
import { connectBars } from "./page/bars.ts";
import { connectBodyState } from "./page/body-state.ts";
import { connectButtons } from "./page/buttons.ts";
import { connectCanvas, measureStage } from "./page/canvas.ts";
import { connectCards } from "./page/cards.ts";
import { connectChips } from "./page/chips.ts";
import { connectChoices } from "./page/choices.ts";
import { byId, setText, show } from "./page/dom.ts";
import { connectLineUps } from "./page/line-ups.ts";
import { connectNotices } from "./page/notices.ts";
import type { Part } from "./page/part.ts";
import { connectPrompt } from "./page/prompt.ts";
import { connectResult } from "./page/result.ts";
import { connectRounds } from "./page/rounds.ts";
import { connectScoreboard } from "./page/scoreboard.ts";
import { connectStandings } from "./page/standings.ts";
import { connectTiles } from "./page/tiles.ts";
import { connectDialogs } from "./panels/dialogs.ts";
import { connectJourney } from "./panels/journey.ts";
import { connectLooks } from "./panels/looks.ts";
import { connectModes } from "./panels/modes.ts";
import { connectMore } from "./panels/more.ts";
import { connectQuestion } from "./panels/question.ts";
import { connectRecords } from "./panels/records.ts";
import { connectSeats } from "./panels/seats.ts";
import { connectShare } from "./panels/share.ts";
import { connectTallies } from "./panels/tallies.ts";
import { say, speak } from "./strings/words.ts";
import { today } from "./system/calendar.ts";
import { connectFeedback } from "./system/feedback.ts";
import { offerOffline } from "./system/offline.ts";
import { connectPersistence } from "./system/persistence.ts";
import { isTouchScreen } from "./system/screen.ts";
import { openStorage } from "./system/storage.ts";
import { connectWakeLock } from "./system/wake-lock.ts";
import { connectWorkshop } from "./workshop/workshop.ts";

const partsToUpdate: ((game: Game) => Part | Part[])[] = [
  connectCanvas,
  connectBodyState,
  connectChoices,
  connectScoreboard,
  connectButtons,
  connectBars,
  connectTiles,
  connectCards,
  connectResult,
  connectChips,
  connectStandings,
  connectRounds,
  connectLineUps,
  connectEnds,
  connectQuestion,
  connectModes,
  connectJourney,
  connectSeats,
  connectTallies,
  connectLooks,
  connectRecords,
  connectShare,
  connectMore,
  connectWorkshop,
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

const inputs = [
  connectDialogs,
  connectKeyboard,
  connectPad,
  connectSwipes,
  connectGamepad,
  connectLeaving,
  connectReturning,
];

async function play(): Promise<void> {
  let refresh = (): void => {};
  const [startEngine, storage] = await Promise.all([loadEngine(), openStorage(() => refresh())]);
  const game = startEngine(
    {
      ...storage,
      today,
      nowMs: () => Date.now(),
      newSeed: () => Math.floor(Math.random() * 2 ** 32),
      newId: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
      onStep: () => bots.onStep(),
      onCue(cue) {
        for (const part of parts) part.hear?.(cue);
      },
      onNotice(notice) {
        for (const part of parts) part.tell?.(notice);
      },
      onChange(model, framing) {
        game.model = model;
        const isReworded = speak(model.choices.lang);
        for (const part of parts) {
          if (isReworded) part.reword?.();
          // A part may send a command, and the newer model that answers it must stand.
          part.update?.(game.model, framing);
        }
      },
    },
    { query: location.search, fragment: location.hash, isTouchScreen: isTouchScreen() },
  );
  if (!game.engine.canDraw()) throw new Error("SDL could not open the canvas");

  speak(game.model.choices.lang);
  const parts = partsToUpdate.flatMap((connect) => connect(game));
  for (const connect of inputs) connect(game);
  const bots = connectBots(game);
  refresh = (): void => game.engine.refresh();
  measureStage(game);
  show(byId("loading"), false);
  offerOffline();
}

speak(document.documentElement.lang);
// The wasm comes after this script, so that the page shows while it downloads.
play().catch((error: unknown) => {
  console.error(error);
  setText(byId("loading"), say("loadFailed"));
});
