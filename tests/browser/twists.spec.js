import { expect, test } from "./support/fixtures.js";
import { coloursOfCells } from "./support/picture.js";

const twists = ["Bonus", "Bricks", "Portals", "Flip", "Drift", "Fog", "Zen"];

test("the board previews a maze and more food while the panel is open", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.openPanel("modes");
  const layouts = new Set();
  for (const label of ["Box", "Tunnel", "Mill", "Rails", "Rooms"]) {
    await game.click(label);
    layouts.add(String((await game.state()).walls));
  }
  expect([...layouts].filter(Boolean)).toHaveLength(5);
  await page.locator("#food").selectOption("5");
  await game.closePanel();

  const { walls, food } = await game.state();
  expect(food).toHaveLength(5);
  const cells = await coloursOfCells(game, 15, 15);
  expect([...walls, ...food].filter((cell) => !cells.isMarked(cell))).toEqual([]);
  await expect(game.chips.getByRole("listitem")).toHaveText(["Rooms", "Food ×5"]);
});

test("seven twists switch on together, each with an icon, and show in play", async ({ game }) => {
  await game.open("?seed=1");
  await game.inPanel("modes", () => game.click(...twists));
  await game.press("Space");
  expect((await game.step(12)).phase, "in zen, after meeting the wall").toBe("playing");
  await expect(game.chips.getByRole("listitem")).toHaveText(twists);

  const missingIcons = await game.page
    .locator("use")
    .evaluateAll((uses) =>
      uses.map((use) => use.getAttribute("href")).filter((id) => !document.querySelector(id)),
    );
  expect(missingIcons).toEqual([]);
});

test("Surprise me picks something new each time", async ({ game }) => {
  await game.open();
  await game.openPanel("modes");
  for (let press = 0; press < 3; press++) {
    const before = await game.chips.textContent();
    await game.click("Surprise me");
    await expect(game.chips).not.toHaveText(before);
  }
});

test("on a small board the maze is disabled, with its reason", async ({ game }) => {
  await game.open("?size=8x8");
  await game.openPanel("modes");
  await expect(game.button("Box")).toBeDisabled();
  await expect(game.button("Box")).toHaveAccessibleDescription(
    "A maze needs a board of at least 10×10.",
  );
});

test("a twist refused mid-run leaves its switch off", async ({ game }) => {
  await game.open("?seed=1");
  await game.eat();
  await game.openPanel("modes");
  const fog = game.button("Fog");
  await fog.click();
  await game.click("Cancel");
  await expect(fog).toHaveAttribute("aria-pressed", "false");
  await game.expectState({ phase: "paused", score: 1 });
});

test("every entry in the picture menus has a picture of its own", async ({ game }) => {
  await game.open();
  for (const id of ["modes", "looks"]) {
    const pictures = await game.inPanel(id, async (panel) => {
      for (const canvas of await panel.locator("canvas").all()) {
        await canvas.scrollIntoViewIfNeeded();
        await expect(canvas).toHaveAttribute("width");
      }
      return panel
        .locator(".picks")
        .evaluateAll((groups) =>
          groups.map((group) =>
            [...group.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()),
          ),
        );
    });
    for (const group of pictures) {
      expect(group.length).toBeGreaterThanOrEqual(4);
      expect(new Set(group).size).toBe(group.length);
    }
  }
});

test("a pair of twists that makes no sense is refused, with the reason", async ({ game }) => {
  const reason = "Not with Fog: fog would hide what you need first";
  await game.open("?twists=fog,keys");
  await expect(game.notices).toHaveText([`Keys was left out. ${reason}.`]);
  await game.openPanel("modes");
  await expect(game.button("Keys")).toBeDisabled();
  await expect(game.button("Keys")).toHaveAccessibleDescription(reason);
});
