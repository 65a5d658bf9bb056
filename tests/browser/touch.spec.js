import { centreOf } from "./support/fingers.js";
import { expect, test } from "./support/fixtures.js";
import { expectSharpBoard } from "./support/layout.js";
import { expectBoardDrawn } from "./support/picture.js";
import { onItsSide, phone } from "./support/screens.js";

test.use(phone);

const tallScreen = { width: 360, height: 800 };

const zoomOf = (page) => page.evaluate(() => visualViewport.scale);

test("a first visit is slower, and the arrows act on the press", async ({ game, fingers }) => {
  await game.open();
  await game.expectState({ intervalMs: 300 });
  await expect(game.prompt).toHaveText("Swipe or tap Start to play");
  for (const name of ["Up", "Left", "Down", "Right"]) {
    await fingers.down(await centreOf(game.button(name)));
    expect((await game.step()).heading).toBe(name.toLowerCase());
    await fingers.lift();
  }
});

test("Pause acts on the press, and only once", async ({ game, fingers }) => {
  await game.open();
  await fingers.tap(await centreOf(game.button("Start")));
  await game.expectState({ phase: "playing" });
  const pause = await centreOf(game.button("Pause"));
  await fingers.down(pause);
  await game.expectState({ phase: "paused" });
  await fingers.lift();
  await game.catchUp();
  expect((await game.state()).phase, "after lifting").toBe("paused");
});

test("Restart acts on release, and not if the finger slides off", async ({ game, fingers }) => {
  await game.open("?seed=1");
  await game.eat();
  await game.press("p");
  const restart = await centreOf(game.button("Restart"));
  await fingers.down(restart);
  await fingers.drag(0, 120);
  await fingers.lift();
  await fingers.down(restart);
  await game.catchUp();
  expect(await game.state()).toMatchObject({ phase: "paused", score: 1 });
  await fingers.lift();
  await game.expectState({ phase: "ready", score: 0 });
});

test("a tap on the board resumes, and a swipe does not", async ({ game, fingers }) => {
  await game.open();
  await game.press("Space", "p");
  await expect(game.prompt).toHaveText("Tap the board to carry on");
  const middle = await centreOf(game.canvas);
  await fingers.swipe(middle, 0, -60);
  expect((await game.state()).phase).toBe("paused");
  await fingers.tap(middle);
  expect(await game.step()).toMatchObject({ phase: "playing", heading: "right" });
});

test("play shows only Pause and the pad, and nothing moves", async ({ game, page }) => {
  const controls = page.locator("button:visible, select:visible");
  const places = () =>
    Promise.all(
      ["#canvas", "#pause", "#pad", "#score"].map((id) => page.locator(id).boundingBox()),
    );
  await game.open("?seed=1");
  await expect(controls).toHaveCount(15);
  const before = await places();
  await game.eat();
  await expect(controls).toHaveCount(5);
  await page.locator("#undo").evaluate((undo) => undo.removeAttribute("hidden"));
  await expect(game.button("Undo")).toBeVisible();
  await game.catchUp();
  expect(await places()).toEqual(before);
  await game.crash();
  await game.catchUp();
  expect(await places()).toEqual(before);
});

test("on a short screen the menu keeps out of the pad's place just after a crash", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 454 });
  await game.open();
  await game.click("Start");
  await expect(game.button("Up")).toBeVisible();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await game.crash();
  await expect(game.button("Restart")).toBeHidden();
  await browser.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await expect(game.button("Restart")).toBeVisible();
});

test("with the pad hidden, swipes count in the margins too", async ({ game, fingers }) => {
  const screen = onItsSide(phone.viewport);
  await game.page.setViewportSize(screen);
  await game.open("?pad=hidden");
  await fingers.swipe({ x: screen.width - 60, y: 280 }, 0, -60);
  expect((await game.step()).heading).toBe("up");
  await fingers.swipe({ x: 120, y: 280 }, -60, 0);
  expect((await game.step()).heading).toBe("left");
});

test("a double tap beside the pad cannot zoom", async ({ game, page }) => {
  await game.open();
  const { x, y } = await page.locator("#pad").boundingBox();
  // Chromium never zooms a page like this one, so this asks what Safari would.
  const allowed = await page.evaluate(
    (point) => getComputedStyle(document.elementFromPoint(...point)).touchAction,
    [x - 10, y + 10],
  );
  expect(allowed).toBe("pinch-zoom");
});

test("the help speaks of swipes, not keys", async ({ game }) => {
  await game.open();
  const panel = await game.openPanel("more");
  await expect(panel.getByText("swipe anywhere")).toBeVisible();
  await expect(panel.getByText("WASD")).toBeHidden();
});

test("two thumbs on the pad both count, in order", async ({ game, fingers }) => {
  await game.open();
  await fingers.down(await centreOf(game.button("Up")));
  await fingers.down(await centreOf(game.button("Left")));
  await fingers.lift();
  expect((await game.step()).heading).toBe("up");
  expect((await game.step()).heading).toBe("left");
});

test("quick taps between the arrows steer, and neither zoom nor select", async ({ game, page }) => {
  await game.open();
  const up = await game.button("Up").boundingBox();
  for (let tap = 0; tap < 4; tap++) await page.touchscreen.tap(up.x - 5, up.y + 10);
  await game.catchUp();
  expect((await game.step()).heading).toBe("up");
  expect(await zoomOf(page)).toBe(1);
  expect(await page.evaluate(() => String(getSelection()))).toBe("");
});

test("swipes count mid-drag and chain, and do not pull the page", async ({ game, fingers }) => {
  await game.open();
  await game.page.addStyleTag({ content: "html { height: 300vh }" });
  await fingers.down(await centreOf(game.canvas));
  const legs = { up: [0, -60], left: [-60, 4], down: [-4, 90], right: [60, 0] };
  for (const [heading, leg] of Object.entries(legs)) {
    await fingers.drag(...leg);
    expect((await game.step()).heading).toBe(heading);
    expect(await game.page.evaluate(() => scrollY)).toBe(0);
  }
  await fingers.lift();
  await expect(game.page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});

test("a pinch zooms the page, but not from the pad or the board", async ({ game, fingers }) => {
  await game.open();
  const pinch = async (locator) => {
    const { x, y } = await centreOf(locator);
    await fingers.down({ x: x - 20, y });
    await fingers.down({ x: x + 20, y });
    for (let spread = 0; spread < 3; spread++) await fingers.drag(0, y < 200 ? 80 : -80);
    await fingers.lift();
  };
  await pinch(game.page.locator("#pad"));
  await pinch(game.canvas);
  expect(await zoomOf(game.page)).toBe(1);
  await pinch(game.page.locator("#scoreboard"));
  await expect.poll(() => zoomOf(game.page)).toBeGreaterThan(1);
});

test("a wide board is turned, and controls mean what they show", async ({ game, fingers }) => {
  await game.page.setViewportSize(tallScreen);
  await game.open("?size=20x10&seed=1&edges=wrap");
  await expectBoardDrawn(game, { isTurned: true });

  // Turned clockwise, the board's top is at the screen's right.
  await fingers.tap(await centreOf(game.button("Right")));
  expect((await game.step()).heading).toBe("up");
  await fingers.swipe(await centreOf(game.canvas), 0, -60);
  expect((await game.step()).heading).toBe("left");
  await game.press("ArrowLeft");
  expect((await game.step()).heading).toBe("down");
  await game.page.evaluate(() => window.snake.turn("right"));
  expect((await game.step()).heading).toBe("right");
});

test("rotating the phone mid-run pauses, and refits the same board", async ({ game }) => {
  await game.page.setViewportSize(tallScreen);
  await game.open("?size=20x10&seed=1");
  await game.press("Space");
  const before = await game.step(2);
  await game.resize(onItsSide(tallScreen));
  await game.expectState({ ...before, phase: "paused" });
  await expectSharpBoard(game);
  await expectBoardDrawn(game);
});

test("the pad can move to either hand, or go", async ({ game, page }) => {
  await game.open();
  const padX = async () => (await centreOf(page.locator("#pad"))).x;
  await game.inPanel("more", () => game.choose("Arrow pad", "Right hand"));
  expect(await padX()).toBeGreaterThan(phone.viewport.width / 2);
  await game.inPanel("more", () => game.choose("Arrow pad", "Left hand"));
  expect(await padX()).toBeLessThan(phone.viewport.width / 2);
  await game.inPanel("more", () => game.choose("Arrow pad", "Hidden"));
  await expect(game.button("Up")).toBeHidden();
});

test("full screen keeps the pad", async ({ game, page }) => {
  await game.open();
  await game.click("More", "Full screen");
  await expect(page.locator(":fullscreen #pad")).toBeVisible();
});
