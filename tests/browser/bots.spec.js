import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { inCheckout } from "./support/paths.js";

test.beforeEach(({ game }) => game.open("?seed=1&speed=100"));

test("state() has the documented shape, and reading it changes nothing", async ({ game, page }) => {
  await page.evaluate(() => window.snake.state().body.pop());
  expect(await game.state()).toEqual({
    phase: "ready",
    end: null,
    step: 0,
    score: 0,
    width: 15,
    height: 15,
    intervalMs: 100,
    heading: "right",
    body: [
      [7, 7],
      [6, 7],
    ],
    food: [[expect.any(Number), expect.any(Number)]],
    walls: [],
    rivals: [],
    pieces: [],
    assisted: false,
  });
  await expect(page.evaluate(() => window.snake.turn("north"))).rejects.toThrow(/up, down.*north/);
  await game.expectState({ phase: "ready", assisted: false });
});

test("turn() starts the run and marks it assisted, so it sets no record", async ({
  game,
  page,
}) => {
  await page.evaluate(() => window.snake.turn("up"));
  expect(await game.step()).toMatchObject({ phase: "playing", heading: "up", assisted: true });
  await game.finishRun(1);
  await expect(game.result).toContainText("Assisted, so this score does not count");
  expect(await game.topScores()).toEqual([]);
});

test("onStep() steers each next step, even within a frame, until it is ended", async ({ game }) => {
  await game.choose("Difficulty", "Nightmare");
  await game.page.evaluate(() => {
    window.heard = [];
    const stop = window.snake.onStep(({ step, heading }) => {
      window.heard.push(heading);
      window.snake.turn(heading === "up" ? "right" : "up");
      if (step === 4) stop();
    });
  });
  await game.press("Space");
  expect((await game.pass(300)).step).toBe(6);
  expect(await game.page.evaluate(() => window.heard)).toEqual(["right", "up", "right", "up"]);
});

test.describe("a callback that throws", () => {
  test.use({ expectedProblem: /^Console: .*a faulty bot/ });

  test("is reported, and stops neither the game nor the next", async ({ game, page, problems }) => {
    await page.evaluate(() => {
      window.snake.onStep(() => {
        throw new Error("a faulty bot");
      });
      window.snake.onStep(({ step }) => {
        window.lastStep = step;
      });
    });
    await game.press("Space");
    expect(await game.step(3)).toMatchObject({ phase: "playing", step: 3, assisted: false });
    expect(await page.evaluate(() => window.lastStep)).toBe(3);
    await expect.poll(() => problems).toHaveLength(3);
  });
});

test("the bot in the manual runs as written, and scores", async ({ game, page }) => {
  const blocks = [
    ...readFileSync(inCheckout("docs/bots.md"), "utf8").matchAll(/```js\n(.*?)```/gs),
  ];
  expect(blocks).toHaveLength(1);
  await page.addScriptTag({ content: blocks[0][1] });
  const { score, assisted } = await game.step(100);
  expect(score).toBeGreaterThanOrEqual(5);
  expect(assisted).toBe(true);
});
