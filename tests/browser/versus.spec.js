import { listenToSoundAndVibration, provideGamepad } from "./support/devices.js";
import { centreOf } from "./support/fingers.js";
import { expect, test } from "./support/fixtures.js";
import { onItsSide, phone } from "./support/screens.js";

const headingsOf = ({ heading, rivals }) => [heading, ...rivals.map((rival) => rival.heading)];
const tagsOf = (game) => game.page.locator("#tags li");

test("one click starts a match against Normal, and one more changes the seats", async ({
  game,
  page,
}) => {
  await game.open();
  await game.click("Versus");
  await game.expectState({ phase: "playing", width: 21, height: 15, step: 0 });
  await expect(tagsOf(game)).toHaveText(["You←↑↓→", "Normal"]);
  for (const number of ["3", "2", "1", ""]) {
    await expect(page.locator("#countdown")).toHaveText(number);
    await game.pass(800);
  }
  await expect(tagsOf(game)).toHaveCount(0);

  await game.press("r");
  await game.click("Friend");
  await expect(tagsOf(game)).toHaveText(["Player 1WASD", "Player 2←↑↓→"]);
  await game.click("Versus");
  await page.getByRole("group", { name: "Seat 3" }).getByRole("button", { name: "Hard" }).click();
  await page.getByRole("group", { name: "Seat 1" }).getByRole("button", { name: "Easy" }).click();
  await game.click("Play");
  await expect(page.locator("#standings b")).toHaveText(["Easy", "You", "Hard"]);

  await game.click("Versus", "Back to free play");
  await game.expectState({ phase: "ready", width: 15, rivals: [] });
  await expect(game.score).toBeVisible();
});

test("WASD, the arrows, IJKL and the number pad are four players", async ({ game }) => {
  await game.open("?snakes=you,you,you,you&seed=1");
  await game.press("s", "ArrowUp", "i", "Numpad5");
  expect(headingsOf(await game.step())).toEqual(["down", "up", "up", "down"]);
  await game.press("r", "u", "j");
  expect(headingsOf(await game.step()), "a slip on to R").toEqual(["down", "up", "left", "down"]);
});

test("a lone person may use any keys, and a script sees their snake", async ({ game, page }) => {
  await game.open("?snakes=easy,you&seed=1");
  for (const [key, heading] of Object.entries({ w: "up", j: "left", ArrowDown: "down" })) {
    await game.press(key);
    expect((await game.step()).heading).toBe(heading);
  }
  const { body, rivals } = await game.state();
  expect(rivals).toHaveLength(1);
  expect(body[0][0]).toBeGreaterThan(rivals[0].body[0][0]);
  await page.evaluate(() => window.snake.turn("left"));
  expect(await game.step()).toMatchObject({ heading: "left", assisted: true });
});

test("each gamepad is a player, beside one on the keys", async ({ game, page }) => {
  await page.addInitScript(provideGamepad);
  await game.open("?snakes=you,you,you&seed=1");
  const before = headingsOf(await game.state());
  await page.evaluate(() => {
    const [, second] = window.gamepads;
    window.gamepads[0] = { ...structuredClone(second), index: 0 };
    for (const gamepad of window.gamepads) gamepad.axes = [0, gamepad.index === 0 ? -1 : 1];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await game.press("w");
  await expect(tagsOf(game).locator("kbd")).toHaveText(["Gamepad 1", "Gamepad 2", "WASD"]);
  expect(before).not.toContain("up");
  expect(headingsOf(await game.step())).toEqual(["up", "down", "up"]);
});

for (const viewport of [{ width: 390, height: 844 }, onItsSide({ width: 390, height: 844 })]) {
  test.describe(`on a phone ${viewport.width} wide`, () => {
    test.use({ ...phone, viewport });
    // An upright phone shows the board turned, so that up on the board is right on the screen.
    const isUpright = viewport.height > viewport.width;
    const towardsUp = isUpright ? [40, 0] : [0, -40];

    test("two people swipe at their own ends, with both fingers down", async ({
      game,
      fingers,
    }) => {
      await game.open("?snakes=you,you&seed=1");
      await game.click("Start");
      const board = await game.canvas.boundingBox();
      for (const part of [0.3, 0.7])
        await fingers.down({ x: board.x + part * board.width, y: board.y + part * board.height });
      await game.step();
      await fingers.drag(...towardsUp.map((way) => -way), 0);
      await fingers.drag(...towardsUp, 1);
      expect(headingsOf(await game.step())).toEqual(["down", "up"]);
    });

    test("each has a pad, and both presses count", async ({ game, page, fingers }) => {
      await game.open("?snakes=you,you&seed=1");
      await game.click("Start");
      const arrows = isUpright ? ["Right", "Left"] : ["Up", "Down"];
      for (const [at, name] of arrows.entries()) {
        const zone = page.getByRole("group", { name: `Player ${at + 1}` });
        await fingers.down(await centreOf(zone.getByRole("button", { name })));
      }
      expect(headingsOf(await game.step())).toEqual(["up", "down"]);
    });
  });
}

test("each round and the match say who won and why, aloud too; Space rematches", async ({
  game,
  page,
}) => {
  await game.open("?snakes=you,you&seed=1");
  const status = page.getByRole("status");
  await game.press("w");
  await expect(status).toHaveText("Round 1 · first to 3. Player 1 WASD. Player 2 ←↑↓→");
  expect(await game.finishRound()).toMatchObject({ phase: "playing", end: "wall", body: [] });
  await expect(page.locator("#round-card > *")).toHaveText([
    "Player 2 won the round",
    "Player 1 hit a wall",
  ]);
  await expect(status).toHaveText(
    "Player 2 won the round. Player 1 hit a wall. Player 1: 0, Player 2: 1",
  );
  await expect(page.getByRole("img", { name: "1 of 3 rounds won" })).toHaveCount(1);

  for (let round = 0; round < 2; round++) {
    await game.step();
    await game.press("w");
    await game.step(4);
  }
  await game.finishMatch();
  await expect(game.result).toContainText(/0–3\s*Player 2 won the match!\s*Player 1 hit a wall/);
  await expect(game.prompt).toHaveText("Press Space for a rematch");
  await game.pass(1000);
  const framesDrawn = () => page.evaluate(() => window.handClock.framesDrawn);
  const drawn = await framesDrawn();
  await game.pass(5000);
  expect(await framesDrawn(), "frames while the result waits").toBe(drawn);
  await game.press("Space");
  await game.expectState({ phase: "playing", step: 0 });
});

test("closing walls are announced in words and sound, and then stand", async ({ game, page }) => {
  await page.addInitScript(listenToSoundAndVibration);
  await game.open("?snakes=you,you&seed=1&speed=100&food=1");
  // Each goes round and round a square of four cells.
  const circleUntil = (lastStep) =>
    page.evaluate((last) => {
      const keys = ["KeyS ArrowUp", "KeyA ArrowRight", "KeyW ArrowDown", "KeyD ArrowLeft"];
      for (let { step } = window.snake.state(); step < last; step++) {
        for (const code of keys[step % 4].split(" "))
          dispatchEvent(new KeyboardEvent("keydown", { code }));
        while (window.snake.state().step === step) window.handClock.frame(100);
      }
      return window.heard.notes;
    }, lastStep);
  await game.press("Space");
  await expect.poll(() => page.evaluate(() => window.heard.contexts[0]?.state)).toBe("running");
  const notes = await circleUntil(289);
  await expect(game.prompt).toHaveText("");
  await game.step();
  await expect(game.prompt).toHaveText("The walls are closing in!");
  await expect(page.getByRole("status")).toHaveText("The walls are closing in!");
  expect(await page.evaluate(() => window.heard.notes)).toBeGreaterThan(notes);
  await game.press("a", "ArrowRight");
  await game.step();
  await game.press("s", "ArrowUp");
  await game.step();
  await game.press("d", "ArrowLeft");
  expect((await game.step(8)).walls).toHaveLength(2 * 21 + 2 * 13);
});

test("a match survives a reload, is tallied once, and is watched from its link", async ({
  game,
  page,
  otherTab,
}) => {
  await game.open("?play=versus&size=12x10");
  await game.press("Space");
  const ended = await game.finishRound();
  await game.reload();
  expect(await game.state()).toEqual({ ...ended, phase: "paused" });
  await game.click("Resume");
  const end = await game.finishMatch();
  await expect(game.result).toContainText("Against Normal: 0 won, 1 lost");

  await otherTab.open(await game.link());
  await expect(otherTab.page.locator("#challenge-card")).toContainText(/0–3\s*A Versus match/);
  await otherTab.press("Space");
  expect(await otherTab.finishMatch()).toEqual(end);
  await otherTab.page.close();

  await game.inPanel("records", async (panel) => {
    await game.upload("Import", (await game.download("Export")).text);
    await expect(game.notices).toContainText(["Records read: 1."]);
    await expect(panel.getByRole("listitem")).toHaveText(["Against Normal: 0 won, 1 lost"]);
    await expect(page.locator("#boards")).toBeEmpty();
  });
});

test("the Modes panel says which twists Versus refuses, and applies the others to it", async ({
  game,
}) => {
  await game.open("?play=versus");
  await game.inPanel("modes", async () => {
    await expect(game.button("Fog")).toContainText("Not with Versus");
    await game.click("Box");
  });
  expect(await game.state()).toMatchObject({
    rivals: [{}],
    walls: expect.arrayContaining([expect.anything()]),
  });
  await expect(game.selector("Difficulty").locator("[value=step]")).toBeDisabled();
  await game.inPanel("modes", () => game.click("Classic"));
  await game.expectState({ width: 15, rivals: [], walls: [] });
});

test.describe("on the smallest phone", () => {
  test.use({ ...phone, viewport: { width: 320, height: 568 } });

  test("the countdown goes on while the board turns to fit", async ({ game }) => {
    await game.open();
    await game.button("Versus").tap();
    await game.catchUp();
    const { width, height } = await game.canvas.boundingBox();
    expect(height).toBeGreaterThan(width);
    expect((await game.pass(3000)).step).toBeGreaterThan(0);
  });

  test("on its side the board is large, and the result leaves the winner in view", async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 568, height: 320 });
    await game.open("?snakes=you,you&seed=1");
    expect((await game.canvas.boundingBox()).width / 21).toBeGreaterThan(14);
    // Each round, the first hits the top wall while the second is near the bottom.
    await game.press("w");
    for (let round = 0; round < 2; round++) {
      await game.finishRound();
      await game.step();
      await game.press("w");
      await game.step(4);
    }
    const { rivals, height } = await game.finishMatch();
    const [[, row]] = rivals[0].body;
    const [board, card] = [await game.canvas.boundingBox(), await game.result.boundingBox()];
    expect(card.y + card.height).toBeLessThan(board.y + (board.height * row) / height);
  });
});
