import { expect, test } from "./support/fixtures.js";
import { expectSharpBoard, expectTidyLayout } from "./support/layout.js";
import { expectBoardDrawn } from "./support/picture.js";
import { onItsSide, phone } from "./support/screens.js";
import { tour } from "./support/tour.js";

const smallestPhone = { width: 320, height: 568 };

const tightSpots = {
  "the smallest phone": [{ ...phone, viewport: smallestPhone }, "lang=en"],
  "the smallest phone on its side": [{ ...phone, viewport: onItsSide(smallestPhone) }, "lang=en"],
  "the smallest phone in Chinese and LCD": [
    { ...phone, viewport: smallestPhone },
    "lang=zh&theme=lcd",
  ],
  "a laptop at 200% zoom": [{ viewport: { width: 640, height: 330 }, deviceScaleFactor: 2 }, ""],
};

for (const [name, [screen, settings]] of Object.entries(tightSpots)) {
  test.describe(name, () => {
    test.use(screen);

    test("fits every phase and panel", async ({ game, friendsRun }) => {
      await game.open(`?seed=1&${settings}`);
      await tour(game, friendsRun, (moment) => expectTidyLayout(game, moment));
    });
  });
}

test.describe("on touch screens", () => {
  test.use(phone);

  test("everything fits from 320x568 up, either way round", async ({ game }) => {
    await game.open("?preset=arena&maze=box&food=5&twists=bonus,bricks,portals,flip,drift,fog,zen");
    const sizes = [
      [320, 568],
      [375, 667],
      [390, 844],
      [430, 932],
      [768, 1024],
    ].map(([width, height]) => ({ width, height }));
    for (const viewport of [...sizes, ...sizes.map(onItsSide)]) {
      await game.resize(viewport);
      await expectTidyLayout(game, `${viewport.width}x${viewport.height}`);
      await expectSharpBoard(game);
      await expect(game.button("Up")).toBeVisible();
    }
  });

  test("nothing lies under a notch, with the pad on either side", async ({ game, page }) => {
    const browser = await page.context().newCDPSession(page);
    const notched = [
      [
        { width: 375, height: 812 },
        { top: 50, bottom: 34, left: 0, right: 0 },
      ],
      [
        { width: 812, height: 375 },
        { top: 0, bottom: 21, left: 50, right: 50 },
      ],
    ];
    for (const pad of ["right", "left"]) {
      await game.open(`?pad=${pad}`);
      for (const [viewport, insets] of notched) {
        await browser.send("Emulation.setSafeAreaInsetsOverride", { insets });
        await game.resize(viewport);
        await expectTidyLayout(game, `${viewport.width}x${viewport.height}, ${pad} hand`);
        const { x, y } = await page.locator("#scoreboard").boundingBox();
        expect(Math.max(x, y)).toBeGreaterThanOrEqual(50);
      }
    }
  });
});

test("everything fits on a desk, where the board grows with the window", async ({ game }) => {
  await game.open("?size=60x29");
  for (const [width, height] of [
    [500, 700],
    [1024, 600],
    [1366, 768],
  ]) {
    await game.resize({ width, height });
    await expectTidyLayout(game, `${width}x${height}`);
    await expectSharpBoard(game);
  }
  await expect(game.page.locator("#help")).toBeVisible();
});

for (const deviceScaleFactor of [1.5, 2, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ ...phone, viewport: smallestPhone, deviceScaleFactor });

    test("the board is sharp and whole", async ({ game }) => {
      await game.open("?seed=1");
      await expectSharpBoard(game);
      await expectBoardDrawn(game);
    });
  });
}

test("the board stays sharp when the browser zooms", async ({ game, page }) => {
  await game.open("?seed=1");
  const browser = await page.context().newCDPSession(page);
  const zoomed = { width: 608, height: 448, deviceScaleFactor: 1.25, mobile: false };
  await browser.send("Emulation.setDeviceMetricsOverride", zoomed);
  await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBe(1.25);
  await expectSharpBoard(game);
});
