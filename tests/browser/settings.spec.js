import { expect, test } from "./support/fixtures.js";

test("settings are remembered, and an address overwrites none", async ({ game, page }) => {
  const theme = page.locator("html");
  await game.open();
  await game.choose("Size", "20×20");
  await game.choose("Difficulty", "Hard");
  await game.inPanel("more", () => game.choose("Theme", "Dark"));
  await game.inPanel("modes", () => game.click("Zen"));

  await game.open("?size=10x10&theme=lcd");
  await game.expectState({ width: 10, intervalMs: 100 });
  await expect(theme).toHaveAttribute("data-theme", "lcd");
  await game.press("m");

  await game.open();
  await game.expectState({ width: 20, intervalMs: 100 });
  await expect(theme).toHaveAttribute("data-theme", "dark");
  await expect(game.chips.getByRole("listitem")).toHaveText(["Zen", "Sound off"]);
});

test("a tab left open does not undo another's settings", async ({ game, otherTab }) => {
  await game.open();
  await otherTab.open();
  await otherTab.choose("Size", "20×20");
  await expect.poll(() => game.storage()).toEqual(await otherTab.storage());
  await game.choose("Difficulty", "Hard");
  await game.reload();
  await game.expectState({ width: 20, intervalMs: 100 });
});
