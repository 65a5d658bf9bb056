import { listenToSoundAndVibration } from "./support/devices.js";
import { expect, test } from "./support/fixtures.js";

test.beforeEach(async ({ game, page }) => {
  await page.addInitScript(listenToSoundAndVibration);
  await game.open("?seed=1");
});

const audioStates = (page) => page.evaluate(() => window.heard.contexts.map(({ state }) => state));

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
  expect(await feedbackFrom(page, () => game.eat())).toEqual({ notes: 1, buzzes: 1 });
  expect(await feedbackFrom(page, () => game.crash())).toEqual({ notes: 1, buzzes: 1 });
  await game.press("r");
  await game.eat();
  expect((await feedbackFrom(page, () => game.eat())).notes).toBeGreaterThan(2);
});

test("M and the button mute, and vibration has its own switch", async ({ game, page }) => {
  await game.press("m");
  await expect(game.chips).toContainText("Sound off");
  expect(await feedbackFrom(page, () => game.eat())).toEqual({ notes: 0, buzzes: 1 });
  await game.inPanel("more", async (panel) => {
    await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
    await game.click("Mute");
    await panel.getByLabel("Vibration").uncheck();
  });
  await game.press("b");
  expect(await feedbackFrom(page, () => game.eat())).toEqual({ notes: 1, buzzes: 0 });
});

test("a full board has its own tune, and turbo is otherwise silent", async ({ game, page }) => {
  await game.open("?seed=1&size=6x6");
  await game.click("Watch it play");
  await game.choose("Pace", "Turbo");
  const { notes } = await feedbackFrom(page, () => game.pass(10_000));
  await game.expectState({ end: "won" });
  expect(notes).toBeGreaterThan(5);
  expect(notes).toBeLessThan(20);
});
