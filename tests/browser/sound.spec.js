import { listenToSoundAndVibration, lockSoundUntil } from "./support/devices.js";
import { centreOf } from "./support/fingers.js";
import { expect, test } from "./support/fixtures.js";
import { phone } from "./support/screens.js";

test.use({ hasTouch: true });

test.beforeEach(async ({ game, page }) => {
  await page.addInitScript(listenToSoundAndVibration);
  await game.open("?seed=1");
});

const audioStates = (page) => page.evaluate(() => window.heard.contexts.map(({ state }) => state));

async function wakeSound(game) {
  await game.press("Shift");
  await expect.poll(() => audioStates(game.page)).toEqual(["running"]);
}

async function feedbackFrom(page, act) {
  await page.evaluate(() => Object.assign(window.heard, { notes: 0, buzzes: 0 }));
  await act();
  return page.evaluate(() => ({ notes: window.heard.notes, buzzes: window.heard.buzzes }));
}

test("sound starts with the first gesture, and rests when the game does", async ({
  game,
  page,
}) => {
  expect(await audioStates(page)).toEqual([]);
  await game.press("Space");
  await expect.poll(() => audioStates(page)).toEqual(["running"]);
  await game.press("Space");
  await game.pass(3000);
  await expect.poll(() => audioStates(page)).toEqual(["suspended"]);
  await game.press("Space");
  await expect.poll(() => audioStates(page)).toEqual(["running"]);
});

test("eating, crashing and a new best each sound and buzz", async ({ game, page }) => {
  await wakeSound(game);
  for (const act of [() => game.eat(), () => game.crash()]) {
    const { notes, buzzes } = await feedbackFrom(page, act);
    expect(notes).toBeGreaterThan(0);
    expect(buzzes).toBe(1);
  }
  await game.press("r");
  await game.eat();
  const { notes, buzzes } = await feedbackFrom(page, () => game.eat());
  expect(notes).toBeGreaterThan(5);
  expect(buzzes).toBe(2);
});

test("M and the button mute, and vibration has its own switch", async ({ game, page }) => {
  await game.press("m");
  await expect(game.chips).toContainText("Sound off");
  expect(await feedbackFrom(page, () => game.eat())).toEqual({ notes: 0, buzzes: 1 });
  await game.press("p");
  await game.inPanel("more", async (panel) => {
    await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
    await game.click("Mute");
    await panel.getByLabel("Vibration").uncheck();
  });
  await game.press("b");
  await wakeSound(game);
  const { notes, buzzes } = await feedbackFrom(page, () => game.eat());
  expect(notes).toBeGreaterThan(0);
  expect(buzzes).toBe(0);
});

test("a full board has its own tune, and turbo is otherwise silent", async ({ game, page }) => {
  await game.open("?seed=1&size=6x6");
  await game.clickInMore("Autopilot");
  await game.choose("Pace", "Turbo");
  await expect.poll(() => audioStates(page)).toEqual(["running"]);
  const { notes } = await feedbackFrom(page, () => game.pass(10_000));
  await game.expectState({ end: "won" });
  expect(notes).toBeGreaterThan(5);
  expect(notes).toBeLessThan(20);
});

test.describe("on a phone that withholds sound", () => {
  test.use(phone);

  test("the start of a swipe wakes it", async ({ game, page, fingers }) => {
    await page.addInitScript(lockSoundUntil, ["touchstart"]);
    await game.open("?seed=1");
    await fingers.swipe(await centreOf(game.canvas), 0, -60);
    await expect.poll(() => audioStates(page)).toEqual(["running"]);
    expect((await feedbackFrom(page, () => game.crash())).notes).toBeGreaterThan(0);
  });

  test("what was missed is not heard once a tap wakes it", async ({ game, page, fingers }) => {
    await page.addInitScript(lockSoundUntil, ["touchend"]);
    await game.open("?seed=1");
    const { notes } = await feedbackFrom(page, async () => {
      await game.eat(3);
      await game.press("p");
      await game.pass(500);
      expect(await audioStates(page)).toEqual(["suspended"]);
      await fingers.tap(await centreOf(game.score));
      await expect.poll(() => audioStates(page)).toEqual(["running"]);
    });
    expect(notes).toBe(0);
  });
});
