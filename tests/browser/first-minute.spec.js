// What a new player meets.
import { expect, test } from "./support/fixtures.js";

test("the first food is straight ahead, in every deal without a seed", async ({ game }) => {
  await game.open();
  for (let deal = 0; deal < 10; deal++) {
    await game.press("r", "ArrowRight");
    expect((await game.step(5)).score).toBeGreaterThan(0);
  }
});

test("the result leads with the score, against the best, and suggests one step", async ({
  game,
  page,
}) => {
  await game.open("?speed=300");
  await game.finishRun(4);
  await game.finishRun(1);
  await expect(game.result).toContainText(/^\s*1\s*3 short of your best\s*You gave up/);
  await expect(game.prompt).toHaveText("Press Space to play again");
  await game.click("Try today's Daily");
  await expect(page.locator("#daily-tile")).toHaveAttribute("aria-current", "true");
});

test("each twist is explained when first met, and only then", async ({ game }) => {
  await game.open("?twists=bonus,fog");
  await expect(game.prompt).toHaveText(/^Bonus: Every fifth food/);
  await game.eat();
  await expect(game.prompt).toHaveText(/^Fog: You see only/);
  await game.press("r");
  await expect(game.prompt).toHaveText("Press an arrow key to play");
});

test("the usual sizes and difficulties come first", async ({ game, page }) => {
  await game.open();
  await expect(page.locator("#size > option")).toHaveText(["10×10", "15×15", "20×20"]);
  await expect(page.locator("#difficulty > option")).toHaveText([
    "Easy",
    "Normal",
    "Brisk",
    "Hard",
  ]);
});

test("a look shows its feat beforehand, and can be worn once it is earned", async ({
  game,
  page,
}) => {
  const stripes = game.button("Stripes");
  await game.open("?seed=1");
  await game.finishRun(4);
  await game.clickInMore("Your snake", "Pink");
  await expect(stripes).toHaveAccessibleDescription("Eat 10 in one run (4/10)");
  await stripes.click({ force: true });
  await expect(stripes).toHaveAttribute("aria-pressed", "false");
  await game.closePanel();

  await game.finishRun(10);
  await game.click("New look: Stripes. Try it on");
  await game.reload();
  await game.clickInMore("Your snake");
  await expect(page.locator("#looks [aria-pressed=true] b")).toHaveText([
    "Pink",
    "Stripes",
    "Apple",
  ]);
});

test("the remembered theme and language are there before anything can be painted", async ({
  game,
  page,
}) => {
  await game.open();
  await game.inPanel("more", async () => {
    await page.locator("#theme").selectOption("lcd");
    await page.locator("#lang").selectOption("zh");
  });
  await page.addInitScript(() => {
    window.seen = new Set();
    new MutationObserver(() => {
      const start = document.querySelector("#start");
      if (!start || getComputedStyle(document.body).opacity === "0") return;
      window.seen.add(`${document.documentElement.dataset.theme} ${start.textContent}`);
    }).observe(document, { childList: true, subtree: true });
  });
  await game.reload();
  expect(await page.evaluate(() => [...window.seen])).toEqual(["lcd 开始"]);
});
