import { expect, test } from "./support/fixtures.js";

test.beforeEach(({ game }) => game.open("?seed=1"));

test("Start, Pause, Resume and Restart are offered only when they apply", async ({ game }) => {
  await expect(game.button("Pause")).toBeDisabled();
  await game.click("Start");
  await game.expectState({ phase: "playing" });
  await expect(game.button("Start")).toBeDisabled();
  await game.step();
  await game.click("Pause");
  await expect(game.pauseCard).toBeVisible();
  await game.pauseCard.getByRole("button", { name: "Resume" }).click();
  await game.expectState({ phase: "playing", step: 1 });
  await game.crash();
  await expect(game.button("Start")).toBeDisabled();
  await expect(game.button("Pause")).toBeDisabled();
  await game.click("Restart");
  await game.expectState({ phase: "ready", step: 0 });
});

test("each mode deals its own board", async ({ game }) => {
  const modes = {
    Arena: [45, 30, 300, 3],
    Retro: [30, 30, 500, 3],
    Calm: [24, 24, 800, 3],
    Loop: [20, 20, 500, 3],
    Pocket: [10, 10, 500, 1],
    Classic: [15, 15, 150, 2],
  };
  for (const [mode, expected] of Object.entries(modes)) {
    await game.inPanel("modes", () => game.click(mode));
    const { width, height, intervalMs, body } = await game.state();
    expect([width, height, intervalMs, body.length], mode).toEqual(expected);
    await expect(game.selector("Size")).toHaveValue(`${width}x${height}`);
  }
});

test("every size and difficulty can be chosen", async ({ game }) => {
  const sizes = "10×10 15×15 20×20 24×24 29×29 30×30 35×29 45×30 50×29 60×29".split(" ");
  for (const size of sizes) {
    await game.choose("Size", size);
    const { width, height } = await game.state();
    expect(`${width}×${height}`).toBe(size);
  }
  const difficulties = {
    Relaxed: 800,
    Easy: 500,
    Normal: 300,
    Brisk: 150,
    Hard: 100,
    Nightmare: 50,
    "Nightmare+": 40,
    Accelerating: 500,
  };
  for (const [difficulty, intervalMs] of Object.entries(difficulties)) {
    await game.choose("Difficulty", difficulty);
    expect((await game.state()).intervalMs, difficulty).toBe(intervalMs);
  }
  expect((await game.eat(2)).intervalMs).toBe(450);
});

test("a custom size and speed are taken", async ({ game, page }) => {
  await game.choose("Size", "Custom…");
  await page.getByRole("textbox", { name: "Width" }).fill("100");
  await page.getByRole("textbox", { name: "Height" }).fill("6");
  await game.click("Apply");
  await game.choose("Difficulty", "Custom…");
  await game.press("2", "0", "Enter");
  await game.expectState({ phase: "ready", width: 100, height: 6, intervalMs: 20 });
  await expect(game.selector("Difficulty").locator(":checked")).toHaveText("20 ms");
});

test("a bad custom value stays in the form, which says what is wrong", async ({ game, page }) => {
  const [width, height] = [
    page.getByRole("textbox", { name: "Width" }),
    page.getByRole("textbox", { name: "Height" }),
  ];
  await game.choose("Size", "Custom…");
  await width.fill("１２");
  for (const typed of ["101", "5", "", "7.5", "-8", "1e1", "ten"]) {
    await height.fill(typed);
    await game.click("Apply");
    await expect(height).toHaveAccessibleDescription(
      "Height must be a whole number from 6 to 100.",
    );
    await expect(height).toHaveAttribute("aria-invalid", "true");
    await expect(height).toBeFocused();
    await expect(height).toHaveValue(typed);
  }
  await expect(game.notices).toHaveCount(0);
  await game.press("9", "Enter");
  await game.expectState({ width: 12, height: 9 });

  await game.open("?lang=zh");
  await page.locator("#difficulty").selectOption("custom");
  await game.press("1", "Enter");
  await expect(page.locator("#custom-note")).toHaveText(/^每步毫秒数须是 20 到 \d+ 之间的整数。$/);
});

test("a result says how the score stands against the best", async ({ game, page }) => {
  const script = [
    [3, "New best!"],
    [1, "2 short of your best"],
    [3, "You matched your best"],
  ];
  for (const [food, standing] of script) {
    await game.finishRun(food);
    await expect(game.result.getByRole("heading", { name: `Score ${food}` })).toBeVisible();
    await expect(page.locator("#result-standing")).toHaveText(standing);
  }
});

test("leaving full screen pauses", async ({ game, page }) => {
  await game.clickInMore("Full screen");
  await expect(page.locator(":fullscreen")).toBeVisible();
  await game.catchUp();
  await game.press("Space");
  await game.expectState({ phase: "playing" });
  // This is all that a page learns of the Esc.
  await page.evaluate(() => document.exitFullscreen());
  await game.expectState({ phase: "paused" });
});

test("closing the custom form leaves the selector as it was", async ({ game }) => {
  await game.choose("Size", "Custom…");
  await game.press("Escape");
  await expect(game.selector("Size")).toHaveValue("15x15");
});

test("a new size asks first only once the run has scored", async ({ game }) => {
  await game.press("Space");
  await game.choose("Size", "20×20");
  await game.expectState({ phase: "ready", width: 20 });

  const { body } = await game.eat();
  await game.choose("Size", "10×10");
  await expect(game.question).toContainText("End this run");
  await game.click("Cancel");
  await game.expectState({ phase: "paused", width: 20, body });
  await expect(game.selector("Size")).toHaveValue("20x20");

  await game.choose("Size", "10×10");
  await game.click("New board");
  await game.expectState({ phase: "ready", width: 10, score: 0 });
  await expect(game.question).toBeHidden();
});

test("a change of difficulty keeps the run, and records only its score so far", async ({
  game,
}) => {
  const { body } = await game.eat();
  await game.click("Pause");
  await game.choose("Difficulty", "Hard");
  await game.expectState({ phase: "paused", intervalMs: 100, score: 1, body });
  await game.press("p");
  await game.finishRun(1);
  await expect(game.result).toContainText("The speed changed, so this score does not count");
  expect(await game.topScores()).toEqual([1]);
});

test("opening a panel pauses, and a click outside closes it", async ({ game, page }) => {
  await game.press("Space");
  const panel = await game.openPanel("more");
  await game.expectState({ phase: "paused" });
  await page.mouse.click(20, 20);
  await expect(panel).toBeHidden();
});

test("edges, starting place and points can each be changed", async ({ game }) => {
  await game.inAdvanced(async (panel) => {
    await game.choose("Edges", "Wrap round");
    await game.choose("Starting place", "Top left");
    await panel.getByLabel("Points for each food").fill("7");
    await game.press("Enter");
  });
  await expect(game.page.locator("#modes-note")).toHaveText("Own rules");
  await game.press("ArrowUp");
  expect((await game.step()).body[0]).toEqual([2, 14]);
  expect((await game.eat()).score).toBe(7);
});
