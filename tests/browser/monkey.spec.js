// MONKEY_ACTIONS=10000 makes this the long soak, and MONKEY_SEED gives another monkey.
import { provideSharing } from "./support/devices.js";
import { expect, test } from "./support/fixtures.js";
import { Monkey } from "./support/monkey.js";
import { phone } from "./support/screens.js";

const actions = Number(process.env.MONKEY_ACTIONS ?? 200);
const seed = Number(process.env.MONKEY_SEED ?? 20_300_314);
const actionsPerRound = 50;
const ownBoard = "?size=13x11&speed=110&seed=1";

test.use({ viewport: phone.viewport, hasTouch: true });

function prepareForMonkey() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    window.wasmMemory = Object.values(instance.exports).find((part) => part.buffer);
    return instance;
  };
  // A full-screen window could not be resized.
  Element.prototype.requestFullscreen = async () => undefined;
  // Records that were deleted on purpose would look lost.
  const refuseDeleting = (event) => {
    const answer = event.target.closest("#question-yes")?.textContent;
    if (answer === "Delete" || answer === "删除") event.stopPropagation();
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
  const closeReplay = page.locator("#close-replay:visible, #decline-challenge:visible");
  if (await closeReplay.isVisible()) await closeReplay.press("Enter");
  await page.evaluate(() => document.activeElement.blur());
  await game.press("r");
  await game.expectState({ phase: "ready", step: 0 });
  await game.press("ArrowUp", "ArrowRight");
  expect((await game.pass(4500)).step).toBeGreaterThan(0);
}

/** A record may leave a full table for a better one, but no table may shrink. */
async function recordsByTable(game) {
  const tables = {};
  for (const key of Object.keys(await game.storage())) {
    const table = key.match(/^snake\.record\.(.*)\./)?.[1];
    if (table) tables[table] = (tables[table] ?? 0) + 1;
  }
  return tables;
}

async function measure(page, browser) {
  await browser.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await browser.send("Memory.getDOMCounters");
  const wasmBytes = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
  return { nodes, listeners: jsEventListeners, wasmBytes };
}

test(`${actions} random actions cause no error, stuck state, leak or lost record`, async ({
  game,
  page,
  fingers,
  friendsRun,
}) => {
  test.setTimeout(120_000 + actions * 500);
  await page.addInitScript(prepareForMonkey);
  await page.addInitScript(provideSharing);
  // With a listener, Playwright keeps the system's file dialog from opening.
  page.on("filechooser", () => undefined);
  const browser = await page.context().newCDPSession(page);
  const monkey = new Monkey({ game, fingers, goodCode: friendsRun.code, seed });

  await game.open(ownBoard);
  await game.finishRun(2);
  await game.untilSaved();
  await game.open();
  let records = await recordsByTable(game);
  expect(Object.values(records)).toEqual([1]);
  // The map is built when it is first opened, and then stays.
  await game.inPanel("journey", () => undefined);
  const atStart = await measure(page, browser);

  // Outside a named step, each Playwright call searches all the calls before it.
  for (let done = 0; done < actions; done += actionsPerRound) {
    await test.step(`the round after ${done} actions`, async () => {
      for (let count = 0; count < Math.min(actionsPerRound, actions - done); count++) {
        const action = await monkey.act();
        expect(await page.evaluate(findFalseClaims), `after ${action}`).toEqual([]);
      }
      await expectNotStuck(game);
      const before = records;
      records = await recordsByTable(game);
      const shrunk = Object.keys(before).filter((table) => !(records[table] >= before[table]));
      expect(shrunk, "tables that lost a record").toEqual([]);
    });
    if (done > 0 && done % 1000 === 0) console.log(`Monkey: past ${done} actions`);
  }

  const atEnd = await measure(page, browser);
  const recordCount = Object.values(records).reduce((sum, count) => sum + count);
  console.log(`Monkey: ${JSON.stringify({ actions, seed, recordCount, atStart, atEnd })}`);
  expect(atEnd.wasmBytes).toBeLessThanOrEqual(32 * 2 ** 20);
  expect(atEnd.wasmBytes).toBe(atStart.wasmBytes);
  // There is room for a full top ten, the notices and the chips.
  expect(atEnd.nodes).toBeLessThan(atStart.nodes + 1000);
  expect(atEnd.listeners).toBeLessThan(atStart.listeners + 100);

  await game.open(`${ownBoard}&preset=classic`);
  await expect(game.best).toHaveText("2");
});
