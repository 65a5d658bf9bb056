import { expect, test } from "./support/fixtures.js";

const board = "?seed=1&size=10x10&speed=100";

test.beforeEach(({ game }) => game.open(board));

test("the best shows, beating it is announced, and the top ten lasts", async ({ game }) => {
  await game.finishRun(2);
  await expect(game.result).toContainText("New best!");
  await game.finishRun(1);
  await expect(game.result).toContainText("Number 2 in your top ten");
  await game.press("r");
  await game.eat(2);
  await expect(game.chips).not.toContainText("New best!");
  await game.eat();
  await expect(game.chips).toContainText("New best!");
  // A run that is left for a new one counts too.
  await game.press("r");

  await game.reload();
  await expect(game.best).toHaveText("3");
  expect(await game.topScores()).toEqual([3, 2, 1]);
  const firstRow = (await game.openPanel("records")).locator("tbody tr").first();
  await expect(firstRow.locator("td")).toHaveText([
    "1",
    "3",
    /^0:0\d$/,
    "2030-03-14",
    "WatchRaceShare",
  ]);
});

test("each size, speed and twist has its own records", async ({ game }) => {
  await game.finishRun(1);
  const changes = [
    ["Size", "20×20", "10×10"],
    ["Difficulty", "Easy", "Hard"],
  ];
  for (const [name, other, original] of changes) {
    await game.choose(name, other);
    await expect(game.best).toHaveText("0");
    await game.choose(name, original);
    await expect(game.best).toHaveText("1");
  }
  await game.inPanel("modes", () => game.click("Fog"));
  await expect(game.best).toHaveText("0");
});

test("two tabs keep, and show, each other's records", async ({ game, otherTab }) => {
  await otherTab.open(board);
  await game.eat();
  await otherTab.finishRun(3);
  await expect.poll(() => game.pass(300, 300).then(() => game.best.textContent())).toBe("3");
  await game.page.bringToFront();
  await game.finishRun(1);
  expect(await game.topScores()).toEqual([3, 2]);
  await otherTab.page.bringToFront();
  await expect.poll(() => otherTab.pass(300).then(() => otherTab.topScores())).toEqual([3, 2]);
});

test("records export, clear only after a yes, and import by merging", async ({ game }) => {
  await game.finishRun(1);
  await game.finishRun(3);
  const file = await game.inPanel("records", async (panel) => {
    const exported = await game.download("Export");
    await game.click("Clear", "Cancel");
    await expect(panel.locator("tbody tr")).toHaveCount(2);
    await game.click("Clear", "Delete");
    await expect(panel.getByText("No records")).toBeVisible();
    return exported;
  });
  expect(file.name).toBe("snake-records-2030-03-14.txt");

  await game.finishRun(2);
  await game.inPanel("records", async () => {
    await game.upload("Import", file.text);
    await expect(game.notices.last()).toHaveText("Records read: 2. New to your top tens: 2.");
    await game.upload("Import", file.text);
    await expect(game.notices.last()).toHaveText("Records read: 2. New to your top tens: 0.");
    await game.upload("Import", file.text.slice(0, -10));
    await expect(game.notices.last()).toHaveText(/Records skipped: 1.*cut off/);
    await game.upload("Import", "a shopping list");
    await expect(game.notices.last()).toHaveText(/Those records cannot be imported/);
    await game.catchUp();
  });
  expect(await game.topScores()).toEqual([3, 2, 1]);
});

test("a file from another device shows its records, whatever is on the board", async ({ game }) => {
  await game.finishRun(2);
  const file = await game.inPanel("records", async () => {
    const exported = await game.download("Export");
    await game.click("Clear", "Delete");
    return exported;
  });
  await game.open("?speed=300");
  const panel = await game.openPanel("records");
  await game.upload("Import", `${file.text}\n-- \nSent from my phone`);
  await expect(game.notices).toHaveText(["Records read: 1. New to your top tens: 1."]);
  await expect(panel.locator("summary")).toHaveText("Classic · 10×10 · Hard2");
  await expect(panel.locator("tbody tr")).toHaveCount(1);
});
