// One slip never ends a good run, or loses its score.
import { expect, test } from "./support/fixtures.js";

test("Undo brings back a restarted run, paused and still counting", async ({ game }) => {
  await game.open("?seed=1");
  const good = await game.eat(2);
  await game.press("r", "r");
  await game.expectState({ phase: "ready" });
  await game.click("Undo");
  expect(await game.state()).toEqual({ ...good, phase: "paused" });
  await expect(game.button("Undo")).toBeHidden();
  await game.click("Resume");
  await game.finishRun(1);
  expect(await game.topScores()).toEqual([3]);
});

test("Autopilot asks before it takes a run that has scored, and that score counts", async ({
  game,
}) => {
  await game.open("?seed=1");
  await game.eat(2);
  await game.clickInMore("Autopilot", "Cancel");
  await game.expectState({ phase: "paused", assisted: false });
  await game.clickInMore("Autopilot", "Hand over");
  expect((await game.step(100)).score).toBeGreaterThan(2);

  await game.reload();
  await game.press("Space");
  expect((await game.step(100)).phase, "after a reload, the autopilot steers on").toBe("playing");
  await game.press("r");
  await expect(game.best).toHaveText("2");
});

test("a first key that is backwards or fatal starts nothing, and says why", async ({ game }) => {
  await game.open("?preset=retro");
  await game.press("ArrowLeft");
  await expect(game.prompt).toHaveText("A snake cannot go backwards");
  await game.press("ArrowUp");
  await expect(game.prompt).toHaveText("That way is blocked");
  await game.expectState({ phase: "ready" });
  await game.press("ArrowDown");
  await game.expectState({ phase: "playing" });
});

test("a second tab never sets a run back, nor records it twice", async ({ game, otherTab }) => {
  await game.open("?seed=1");
  await game.eat(2);
  await game.press("p");
  await otherTab.open();
  await game.page.bringToFront();
  await game.press("p");
  const furthest = await game.eat(3);
  await game.press("p");
  // The browser takes a moment to pass what one tab stores to another.
  await expect.poll(() => otherTab.storage()).toEqual(await game.storage());
  await otherTab.hideTab();
  await otherTab.expectState({ ...furthest, phase: "paused" });

  await otherTab.click("Give up");
  await game.click("Give up");
  expect(await game.topScores()).toEqual([5]);
});
