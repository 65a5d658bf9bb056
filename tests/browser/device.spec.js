// What the game asks of the device: a screen that stays on, and storage that lasts.
import { expect, test } from "./support/fixtures.js";

/** As documented: a hidden page loses its locks, and is refused new ones. */
function provideWakeLock() {
  const locks = new Set();
  window.locks = locks;
  document.addEventListener("visibilitychange", () => document.hidden && locks.clear());
  navigator.wakeLock.request = async () => {
    if (document.hidden || window.isSavingPower) throw new DOMException("", "NotAllowedError");
    const lock = { release: async () => locks.delete(lock) };
    locks.add(lock);
    return lock;
  };
}

function answerPersistence(answer) {
  window.timesAsked = 0;
  navigator.storage.persisted = async () => sessionStorage.isPersisted === "true";
  navigator.storage.persist = async () => {
    window.timesAsked += 1;
    sessionStorage.isPersisted = answer;
    return answer;
  };
}

const locksHeld = (page) => page.evaluate(() => window.locks.size);
const timesAsked = (page) => page.evaluate(() => window.timesAsked);
const expectBesideExport = (game, words) =>
  game.inPanel("records", (panel) => expect(panel.getByText(words)).toBeVisible());

test("the screen stays on only while the snake moves", async ({ game, page }) => {
  await page.addInitScript(provideWakeLock);
  await game.open("?seed=1");
  expect(await locksHeld(page)).toBe(0);
  await game.eat();
  expect(await locksHeld(page)).toBe(1);
  await game.press("p");
  expect(await locksHeld(page)).toBe(0);
  await game.press("Space");
  await game.hideTab();
  expect(await locksHeld(page)).toBe(0);
  await game.press("Space");
  expect(await locksHeld(page)).toBe(1);
  await game.crash();
  expect(await locksHeld(page)).toBe(0);
});

test("it stays on for a replay", async ({ game, page, friendsRun }) => {
  await page.addInitScript(provideWakeLock);
  await game.open(friendsRun.fragment);
  await game.click("Watch");
  await game.step(1);
  expect(await locksHeld(page)).toBe(1);
  await game.step(friendsRun.end.step);
  expect(await locksHeld(page)).toBe(0);
});

test("a refused lock changes nothing", async ({ game, page }) => {
  await page.addInitScript(provideWakeLock);
  await page.addInitScript("window.isSavingPower = true");
  await game.open("?seed=1");
  expect(await game.finishRun(1)).toMatchObject({ score: 1 });
  await expect(game.notices).toHaveCount(0);
});

test("lasting storage is asked for once, after the first record", async ({ game, page }) => {
  await page.addInitScript(answerPersistence, true);
  await game.open("?seed=1");
  await game.crash();
  await game.press("r");
  await game.eat();
  expect(await timesAsked(page)).toBe(0);
  await game.crash();
  await game.finishRun(2);
  expect(await timesAsked(page)).toBe(1);
  await expectBesideExport(game, "This browser keeps your records");
  await game.reload();
  await expectBesideExport(game, "This browser keeps your records");
});

test("where it is refused, the records panel warns", async ({ game, page }) => {
  await page.addInitScript(answerPersistence, false);
  await game.open("?seed=1");
  await game.finishRun(1);
  await expectBesideExport(game, "after seven days");
  await game.open("?lang=zh");
  await expectBesideExport(game, "七天");
});
