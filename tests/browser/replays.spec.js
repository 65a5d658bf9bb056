import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { inCheckout } from "./support/paths.js";
import { straightRun } from "./support/run-codes.js";

test("a link plays its run, with pause, steps, a scrubber and speeds", async ({
  game,
  page,
  friendsRun,
}) => {
  await game.open(friendsRun.fragment);
  await game.click("Watch");
  expect(await game.pass(300)).toMatchObject({ phase: "playing", step: 3, width: 10 });
  await game.press("Space");
  expect(await game.pass(300)).toMatchObject({ phase: "paused", step: 3 });
  await game.click("One step forward", "One step forward");
  await game.press("ArrowLeft");
  await game.expectState({ step: 4 });
  await expect(game.chips).toContainText(`step 4 of ${friendsRun.end.step}`);

  await page.getByRole("slider").fill("0");
  await game.expectState({ ...friendsRun.start, phase: "paused" });
  await page.getByRole("slider").click();
  expect((await game.state()).step / friendsRun.end.step).toBeCloseTo(0.5, 1);
  await game.choose("Pace", "4×");
  await game.click("Restart");
  expect((await game.pass(200)).step).toBe(8);

  await game.click("Skip to the end");
  expect(await game.state()).toEqual(friendsRun.end);
  await expect(game.result).toContainText("It hit a wall");
  expect(await game.topScores()).toEqual([]);
});

test("a link opened mid-run leaves that run as it was", async ({ game, page, friendsRun }) => {
  await game.open("?seed=1");
  const own = await game.eat();
  await page.evaluate((fragment) => location.assign(fragment), friendsRun.fragment);
  await game.expectState({ width: 10 });
  await game.click("Watch");
  await game.press("ArrowUp");
  await game.click("Skip to the end", "Close the replay");
  expect(await game.state()).toEqual({ ...own, phase: "paused" });
  expect(page.url()).not.toContain("#");
});

test("your own records can be watched and raced", async ({ game }) => {
  await game.open("?size=10x10&speed=100");
  const start = await game.state();
  const end = await game.finishRun(2);
  await game.press("r");
  await game.clickInMore("Records", "Watch number 1", "Skip to the end");
  expect(await game.state()).toEqual(end);
  await game.clickInMore("Records", "Race number 1");
  expect(await game.state()).toEqual(start);
  await expect(game.page.locator("#ghost-box")).toHaveText("your old run0");
});

test("taking back a crash keeps its record, and plays on assisted", async ({ game }) => {
  await game.open("?seed=1&speed=1000");
  await game.eat();
  const crashed = await game.crash();
  await game.click("Take back");
  await game.expectState({ phase: "playing", step: crashed.step - 5, assisted: true });
  await game.finishRun(2);
  await expect(game.result).toContainText("Assisted, so this score does not count");
  expect(await game.topScores()).toEqual([crashed.score]);
});

test("a tiny link to a very long run is checked in slices, and can be cancelled", async ({
  game,
  page,
}) => {
  await game.open();
  await page.evaluate(() => {
    window.handClock.msPerReading = 1;
  });
  await game.paste(straightRun(50_000_000, "wrap"));
  await game.pass(300);
  await expect(page.getByText(/Checking… \d+%/)).toBeVisible();
  await game.click("Cancel");
  await expect(game.prompt).toHaveText("Press an arrow key to play");
  await game.eat();
});

test("every recorded run ends in wasm as it does natively", async ({ game, page }) => {
  const lines = readFileSync(inCheckout("tests/unit/replay/recorded_runs.txt"), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));
  expect(lines.length).toBeGreaterThan(10);
  await game.open();
  for (const line of lines) {
    const [code, ...expected] = line.trim().split(/\s+/);
    await game.paste(code);
    await game.click("Watch");
    await page.getByRole("slider").press("End");
    const { score, step, end, body } = await game.state();
    expect([score, step, end ?? "-", ...body[0], body.length].join(" "), code).toBe(
      expected.join(" "),
    );
    // A paste into a field would be that field's own.
    await page.getByRole("slider").blur();
  }
});
