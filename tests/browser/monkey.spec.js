// MONKEY_ACTIONS=3000 makes this the long soak, and MONKEY_SEED gives another monkey.
import { provideSharing } from "./support/devices.js";
import { Fingers } from "./support/fingers.js";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { Monkey } from "./support/monkey.js";
import { firstSolution } from "./support/routes.js";
import { phone } from "./support/screens.js";
import { exposeWasmMemory } from "./support/wasm-memory.js";
import { bendText } from "./support/workshop.js";

const actions = Number(process.env.MONKEY_ACTIONS ?? 200);
const seed = Number(process.env.MONKEY_SEED ?? 20_300_314);
const actionsPerRound = 50;
const ownBoard = "?size=13x11&speed=110&seed=1";

test.use({ viewport: phone.viewport, hasTouch: true });

function prepareForMonkey() {
  // A full-screen window could not be resized.
  Element.prototype.requestFullscreen = async () => undefined;
  // What was deleted on purpose would look lost.
  const refuseDeleting = (event) => {
    const answer = event.target.closest("#question-yes")?.textContent;
    if (["Delete", "删除", "Replace", "替换"].includes(answer)) event.stopPropagation();
  };
  addEventListener("click", refuseDeleting, true);
  // Work must seem to take time, or a turbo frame on a large board would have no limit.
  window.handClock.msPerReading = 0.2;
}

function findFalseClaims() {
  const { phase, score, body, food, walls, width, height } = window.snake.state();
  const cells = [...body, ...walls];
  const checks = {
    "the page shows the phase": document.body.dataset.phase === phase,
    "the page shows the score": document.querySelector("#score").textContent === String(score),
    "all is on the board": [...cells, ...food].every(([x, y]) => x < width && y < height),
    "nothing overlaps": new Set(cells.map(String)).size === cells.length,
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}

async function expectNotStuck(game) {
  const { page } = game;
  await expect(async () => {
    await game.press("Escape");
    await game.catchUp();
    expect(await page.locator("dialog[open]").count()).toBe(0);
  }).toPass({ intervals: [0], timeout: 20_000 });
  const closer = page.locator("#close-replay, #decline-challenge, #close-workshop");
  // A replay may lie over the Workshop.
  for (let layer = 0; layer < 2; layer++) {
    for (const shown of await closer.filter({ visible: true }).all()) await shown.press("Enter");
    await game.catchUp();
  }
  await page.evaluate(() => document.activeElement.blur());
  await game.press("r");
  await game.expectState({ phase: "ready", step: 0 });
  await game.press("ArrowUp", "ArrowRight", "ArrowLeft"); // the first two may be refused
  expect((await game.pass(4500)).step).toBeGreaterThan(0);
}

/** A record may leave a full table for a better one, but none of these counts may fall. */
async function earnings(game) {
  const stored = Object.entries(await game.storage());
  const kept = stored.filter(([key]) => /^snake\.(record|level|match)\./.test(key));
  // A day's best and a star's run are meant to be in their top tens as well.
  const once = kept.filter(([key]) => !/^snake\.record\.(daily=|level=\d+&golden)/.test(key));
  const twice = once.filter(([key, value]) => once.find((each) => each[1] === value)[0] !== key);
  expect(twice, "what is there twice").toEqual([]);
  const counts = {};
  for (const [key] of kept) {
    const group = key.replace(/\.[^.]*$/, "");
    // A level's old name goes when it is given a new one.
    counts[group] = group.startsWith("snake.level") ? 1 : (counts[group] ?? 0) + 1;
  }
  const journeyNote = await game.page.locator("#journey-note").textContent();
  return { ...counts, stars: Number(journeyNote.match(/★ (\d+)/)?.[1] ?? 0) };
}

async function expectNothingLost(game, before) {
  const now = await earnings(game);
  const fallen = Object.keys(before).filter((name) => !(now[name] >= before[name]));
  expect(fallen, "counts that fell").toEqual([]);
  return now;
}

/** A record, two stars and a kept level, so that there is something to lose. */
async function earnSomething(game) {
  await game.open(ownBoard);
  await game.finishRun(2);
  await game.untilSaved();
  await game.open("?level=1");
  await game.follow(firstSolution());
  await game.paste(`${bendText}---\n${bendText}`);
  await game.catchUp();
  await game.untilSaved();
  await game.open();
  const earned = await earnings(game);
  expect(Object.values(earned)).toEqual([1, 1, 1, 2]);
  return earned;
}

async function setLoose(monkey, count) {
  for (let done = 0; done < count; done++) {
    const action = await monkey.act();
    expect(await monkey.page.evaluate(findFalseClaims), `after ${action}`).toEqual([]);
  }
}

async function measure(page, browser) {
  await browser.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await browser.send("Memory.getDOMCounters");
  const wasmBytes = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
  return { nodes, listeners: jsEventListeners, wasmBytes };
}

async function prepare(page) {
  await page.addInitScript(exposeWasmMemory);
  await page.addInitScript(prepareForMonkey);
  await page.addInitScript(provideSharing);
  // With a listener, Playwright keeps the system's file dialog from opening.
  page.on("filechooser", () => undefined);
}

test.beforeEach(({ page }) => {
  test.setTimeout(120_000 + actions * 500);
  return prepare(page);
});

test(`${actions} random actions in one page cause no error, stuck state, leak or loss`, async ({
  game,
  page,
  fingers,
  friendsRun,
}) => {
  const browser = await page.context().newCDPSession(page);
  const monkey = new Monkey({ game, fingers, goodCode: friendsRun.code, seed });
  let earned = await earnSomething(game);
  // These are built when they are first opened, and then stay.
  await game.inPanel("journey", () => undefined);
  await game.click("Workshop");
  for (const id of ["new-level", "draft-board"]) await game.inPanel(id, () => undefined);
  await game.click("Close");
  const atStart = await measure(page, browser);

  // Outside a named step, each Playwright call searches all the calls before it.
  for (let done = 0; done < actions; done += actionsPerRound) {
    await test.step(`the round after ${done} actions`, async () => {
      await setLoose(monkey, Math.min(actionsPerRound, actions - done));
      await expectNotStuck(game);
      earned = await expectNothingLost(game, earned);
    });
    if (done > 0 && done % 1000 === 0) console.log(`Monkey: past ${done} actions`);
  }

  const atEnd = await measure(page, browser);
  const earnedCount = Object.values(earned).reduce((sum, count) => sum + count);
  console.log(`Monkey: ${JSON.stringify({ actions, seed, earnedCount, atStart, atEnd })}`);
  // It grows once, for the solver. A slow leak would hide in that room: see memory.spec.js.
  expect(atEnd.wasmBytes).toBeLessThanOrEqual(32 * 2 ** 20);
  // There is room for a full top ten, some levels, the notices and the chips.
  expect(atEnd.nodes).toBeLessThan(atStart.nodes + 1000);
  expect(atEnd.listeners).toBeLessThan(atStart.listeners + 100);

  await game.open(`${ownBoard}&preset=classic`);
  await expect(game.best).toHaveText("2");
});

test("nor do they in two tabs, while the date changes and pages are killed", async ({
  game,
  context,
  friendsRun,
}) => {
  let earned = await earnSomething(game);
  const monkeyInNewTab = async (number) => {
    const page = await context.newPage();
    await prepare(page);
    const fingers = new Fingers(page, await context.newCDPSession(page));
    const tab = new Game(page, game.home);
    await tab.open();
    return new Monkey({ game: tab, fingers, goodCode: friendsRun.code, seed: seed + number });
  };
  await game.page.close();
  const monkeys = [await monkeyInNewTab(1), await monkeyInNewTab(2)];

  const actionsPerTurn = 12;
  for (let turn = 0; turn * actionsPerTurn < actions / 2; turn++) {
    await test.step(`turn ${turn}`, async () => {
      const monkey = monkeys[turn % 2];
      await monkey.page.bringToFront();
      const date = new Date(Date.UTC(2030, 2, 14 + Math.floor(turn / 3), 12)).toISOString();
      await monkey.page.evaluate((now) => Object.assign(window.handClock, { date: now }), date);
      await monkey.hideTab();
      await setLoose(monkey, actionsPerTurn);
      if (turn % 3 === 2) {
        await monkey.killPage();
        monkeys[turn % 2] = await monkeyInNewTab(turn + 3);
      } else {
        await monkey.hideTab();
      }
      earned = await expectNothingLost(monkeys[turn % 2].game, earned);
    });
  }
  for (const monkey of monkeys) await expectNotStuck(monkey.game);
});
