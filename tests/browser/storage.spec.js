import { expect, test } from "./support/fixtures.js";

const board = "?seed=1&size=10x10&speed=100";

function blockStorage() {
  for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  }
}

function fillStorage() {
  for (let size = 2 ** 23, piece = 0; size >= 1; piece++) {
    try {
      localStorage.setItem(String(piece), "x".repeat(size));
    } catch {
      size = Math.floor(size / 2);
    }
  }
}

async function expectPlayWithoutAnotherWord(game) {
  await game.finishRun(1);
  await game.press("m", "r");
  await expect(game.best).toHaveText("1");
  await expect(game.notices).toHaveCount(0);
}

/** Stores a setting and a record, and comes back to find them changed. */
async function returnToChangedData(game, change) {
  await game.open(board);
  await game.press("m");
  await game.finishRun(2);
  const changed = Object.entries(await game.storage())
    .filter(([key]) => /^snake\.(preferences|record)/.test(key))
    .map(([key, text]) => [key, change(text)]);
  expect(changed).toHaveLength(2);
  await game.page.evaluate((entries) => {
    for (const entry of entries) localStorage.setItem(...entry);
  }, changed);
  await game.reload();
  return Object.fromEntries(changed);
}

test("blocked storage is mentioned once, and the game plays", async ({ game, page }) => {
  await page.addInitScript(blockStorage);
  await game.open(board);
  await expect(game.notices).toHaveText([/records will not be kept/]);
  await expectPlayWithoutAnotherWord(game);
});

test("storage that fills up mid-visit is mentioned once", async ({ game, page }) => {
  await game.open(board);
  await page.evaluate(fillStorage);
  await game.press("m");
  await expect(game.notices).toHaveText([/records will not be kept/]);
  await expectPlayWithoutAnotherWord(game);
});

test("damaged data is set aside, not overwritten", async ({ game }) => {
  const damaged = await returnToChangedData(game, (text) => text.slice(0, -4));
  await expect(game.notices).toHaveText([/damaged.*set aside/]);
  await expectPlayWithoutAnotherWord(game);
  expect(Object.values(await game.storage())).toEqual(
    expect.arrayContaining(Object.values(damaged)),
  );
  await game.reload();
  await expect(game.best).toHaveText("1");
  await expect(game.notices).toHaveCount(0);
});

test("a newer version's data is left exactly where it is", async ({ game }) => {
  const newer = await returnToChangedData(game, (text) => text.replace("2", "9"));
  await expect(game.notices).toHaveText([/newer version/]);
  await expectPlayWithoutAnotherWord(game);
  await game.clickInMore("Records", "Clear", "Delete");
  expect(await game.storage()).toMatchObject(newer);
});

test("a record that storage refuses is not called a new best", async ({ game, page }) => {
  await game.open(board);
  await page.evaluate(fillStorage);
  await game.finishRun(2);
  await expect(game.result).toContainText("Not saved: storage is full or blocked");
  await expect(page.getByText("New best!")).toHaveCount(0);
});

test("an IndexedDB that never answers does not hold up the game", async ({ game, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => new EventTarget();
  });
  await game.open(board);
  await game.finishRun(1);
  await page.reload();
  await game.loaded();
  await expect(game.best).toHaveText("1");
});
