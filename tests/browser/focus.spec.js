// The prompt names a key only if that key will do what it says.
import { expect, test } from "./support/fixtures.js";

test.beforeEach(({ game }) => game.open("?seed=1"));

test("however play begins, Space no longer presses a button reached by Tab", async ({ game }) => {
  for (const key of ["ArrowUp", "b"]) {
    await game.button("Restart").focus();
    await game.press("Enter", key);
    await game.step();
    await game.press("Space");
    await game.expectState({ phase: "paused", step: 1 });
  }
});

test("steering takes the focus back in the middle of a run", async ({ game }) => {
  await game.press("Space");
  await game.button("Restart").focus();
  await game.press("ArrowUp", "Space");
  await game.expectState({ phase: "paused" });
});

test("a selector that has the arrows says how to get them back", async ({ game }) => {
  await game.selector("Size").focus();
  await expect(game.prompt).toHaveText("Press Esc, then an arrow key to play");
  await game.press("Escape");
  await expect(game.prompt).toHaveText("Press an arrow key to play");
  await game.press("ArrowDown");
  await game.expectState({ phase: "playing", width: 15 });

  await game.selector("Size").focus();
  await expect(game.prompt).toHaveText("Press Esc, then Space to carry on");
  await game.press("Escape", "Space");
  await game.expectState({ phase: "playing", width: 15 });
});

test("a button that has Space makes the prompt name a letter", async ({ game }) => {
  await game.press("Space");
  await game.button("Modes").focus();
  await game.press("Enter", "Escape");
  await expect(game.prompt).toHaveText("Press P to carry on");
  await game.press("p");
  await game.expectState({ phase: "playing" });

  await game.crash();
  await expect(game.prompt).toHaveText("Press Space to play again");
  await game.button("Share").focus();
  await expect(game.prompt).toHaveText("Press R to play again");
  await game.press("r");
  await game.expectState({ phase: "ready" });
});

test("a panel opened by mouse and closed by Esc leaves Space to the game", async ({ game }) => {
  await game.press("Space");
  await game.openPanel("modes");
  await game.press("Escape");
  await expect(game.prompt).toHaveText("Press Space to carry on");
  await game.press("Space");
  await game.expectState({ phase: "playing" });
});

test("a clicked selector gives up the arrows, even after a switch of tabs", async ({ game }) => {
  await game.selector("Size").click();
  await game.press("Escape");
  await expect(game.selector("Size")).toBeFocused();
  // Playwright never takes the focus from a page, so this sends what the browser would.
  for (const type of ["focusout", "focusin"]) await game.selector("Size").dispatchEvent(type);
  await expect(game.prompt).toHaveText("Press an arrow key to play");
  await game.press("ArrowDown");
  await game.expectState({ phase: "playing", width: 15 });
});
