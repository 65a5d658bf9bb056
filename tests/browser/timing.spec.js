import { expect, test } from "./support/fixtures.js";

const framesDrawn = (game) => game.page.evaluate(() => window.handClock.framesDrawn);

async function framesDrawnIn(ms, game) {
  const before = await framesDrawn(game);
  await game.pass(ms, 20);
  return (await framesDrawn(game)) - before;
}

test("30, 60 and 144 Hz screens take the same steps in the same time", async ({ game }) => {
  await game.open("?edges=wrap&speed=40&seed=1");
  for (const hertz of [30, 60, 144]) {
    await game.press("r", "Space");
    expect((await game.pass(1010, 1000 / hertz)).step, `at ${hertz} Hz`).toBe(25);
  }
  await expect(game.page.locator("#time")).toHaveText("0:01");
});

test("resuming gives a second's warning", async ({ game }) => {
  await game.open("?speed=100");
  await game.press("Space", "Space", "Space");
  expect((await game.pass(900)).step).toBe(0);
  await expect(game.prompt).toHaveText("Get ready…");
  expect((await game.pass(200)).step).toBe(1);
  await expect(game.prompt).toBeEmpty();
});

test("hiding the tab pauses, and so does a stalled machine", async ({ game }) => {
  await game.open("?speed=100");
  await game.press("Space");
  await game.hideTab();
  expect(await game.pass(5000)).toMatchObject({ phase: "paused", step: 0 });
  await game.press("Space");
  await game.step();
  expect(await game.pass(5000, 5000)).toMatchObject({ phase: "paused", step: 1 });
});

test("ready and paused ask for frames only to blink, and over asks for none", async ({ game }) => {
  await game.open("?seed=1");
  const expectRest = async (phase, mostFrames) => {
    await game.pass(3000);
    expect(await framesDrawnIn(5000, game), phase).toBeLessThanOrEqual(mostFrames);
  };
  await expectRest("ready", 4);
  await game.eat();
  expect(await framesDrawnIn(100, game)).toBe(5);
  await game.press("p");
  await expectRest("paused", 4);
  await game.crash();
  await expectRest("over", 0);
});

test("blinking food wakes it only to blink, and never under reduced motion", async ({ game }) => {
  await game.open("?preset=retro");
  await game.pass(1000);
  expect(await framesDrawnIn(6000, game)).toBe(6);
  await game.page.emulateMedia({ reducedMotion: "reduce" });
  await game.catchUp();
  expect(await framesDrawnIn(5000, game)).toBe(0);
});

test.describe("on the browser's own clock", () => {
  test.use({ usesHandClock: false });

  test("the snake runs until it hits the wall", async ({ game, page }) => {
    await page.goto(`${game.home}?speed=50`);
    await expect(game.button("Start")).toBeEnabled();
    // The game pauses itself whenever a busy machine stalls.
    await expect(async () => {
      const { phase } = await game.state();
      if (phase === "ready" || phase === "paused") await game.press("b");
      expect(await game.state()).toMatchObject({ end: "wall", step: 8 });
    }).toPass({ intervals: [100] });
  });
});
