import { expect, test } from "./support/fixtures.js";
import {
  brightness,
  coloursOfCells,
  distance,
  expectBoardDrawn,
  screenshotOfBoard,
} from "./support/picture.js";

async function pageColour(page) {
  const text = await page.evaluate(
    () => getComputedStyle(document.documentElement).backgroundColor,
  );
  return text.match(/\d+/g).slice(0, 3).map(Number);
}

async function changesPicture(game, change) {
  const before = await screenshotOfBoard(game);
  await change();
  return !before.equals(await screenshotOfBoard(game));
}

test("each theme draws the board, and the page matches it", async ({ game, page }) => {
  await game.open("?seed=1");
  const fields = new Set();
  for (const theme of ["Light", "Dark", "High contrast", "LCD"]) {
    await game.inPanel("more", () => game.choose("Theme", theme));
    const { field } = await expectBoardDrawn(game);
    expect(distance(field, await pageColour(page)), theme).toBeLessThan(60);
    fields.add(String(field));
  }
  expect(fields.size).toBe(4);
});

test("the theme follows the system as it changes", async ({ game, page }) => {
  await game.open();
  const fieldBrightness = async () => brightness((await coloursOfCells(game, 15, 15)).field);
  expect(await fieldBrightness()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await fieldBrightness()).toBeLessThan(60);
  await page.emulateMedia({ contrast: "more" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "contrast");
});

for (const [theme, glides] of Object.entries({ light: true, lcd: false })) {
  test(`in the ${theme} theme the snake ${glides ? "glides" : "steps"}`, async ({ game }) => {
    await game.open(`?seed=1&speed=300&theme=${theme}`);
    await game.press("Space");
    await game.step();
    expect(await changesPicture(game, () => game.pass(100))).toBe(glides);
  });
}

test("the head faces a queued turn before any time has passed", async ({ game }) => {
  await game.open("?seed=1&speed=2000");
  await game.press("Space");
  expect(await changesPicture(game, () => game.pass(0))).toBe(false);
  expect(await changesPicture(game, () => game.press("ArrowUp"))).toBe(true);
});

test("a crash shakes the board, unless motion is reduced", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.crash();
  expect(await changesPicture(game, () => game.pass(100))).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.catchUp();
  await game.press("r");
  await game.crash();
  expect(await changesPicture(game, () => game.pass(100))).toBe(false);
  await expect(game.result).toHaveCSS("animation-name", "none");
});

test("walled and wrapped edges look different, and so do numbered ones", async ({ game }) => {
  await game.open("?seed=1");
  const changesFromPanel = (change) => changesPicture(game, () => game.inAdvanced(change));
  expect(await changesFromPanel(() => game.choose("Edges", "Wrap round"))).toBe(true);
  expect(await changesFromPanel((panel) => panel.getByLabel("Row and column").check())).toBe(true);
});

test("a lost WebGL context pauses the game, which still draws and plays", async ({ game }) => {
  await game.open("?seed=1");
  await game.press("Space");
  for (let loss = 0; loss < 2; loss++) {
    const before = await game.step();
    await game.canvas.evaluate((canvas) =>
      canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext(),
    );
    await game.expectState({ ...before, phase: "paused" });
    await expectBoardDrawn(game);
    await game.press("Space");
  }
  await game.eat();
});
