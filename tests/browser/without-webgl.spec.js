import { chromiumOptions } from "./support/chromium.js";
import { expect, test } from "./support/fixtures.js";
import { expectBoardDrawn } from "./support/picture.js";

test.use({ launchOptions: chromiumOptions("--disable-3d-apis") });

test("without WebGL the board is still drawn, refitted and played", async ({ game }) => {
  await game.open("?seed=1");
  expect(await game.canvas.evaluate((canvas) => canvas.getContext("2d") !== null)).toBe(true);
  await expectBoardDrawn(game);
  await game.eat();
  await game.press("p");
  await game.pass(3000);
  await game.resize({ width: 600, height: 400 });
  await expectBoardDrawn(game);
});
