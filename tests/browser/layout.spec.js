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
  "the smallest phone with text at 150%": [{ ...phone, viewport: smallestPhone }, "", "150%"],
  "a laptop at 200% zoom": [{ viewport: { width: 640, height: 330 }, deviceScaleFactor: 2 }, ""],
};

for (const [name, [screen, settings, textSize = "100%"]] of Object.entries(tightSpots)) {
  test.describe(name, () => {
    test.use(screen);

    test("fits every phase and panel", async ({ game, friendsRun }) => {
      await game.open(`?seed=1&${settings}`);
      await game.setTextSize(textSize);
      await tour(game, friendsRun, (moment) => expectTidyLayout(game, moment));
    });
  });
}

test.describe("on touch screens", () => {
  test.use(phone);

  test("a long score keeps apart from the best", async ({ game }) => {
    await game.open("?seed=1&size=10x10&points=100");
    await game.clickInMore("Autopilot");
    await game.choose("Pace", "Turbo");
    await game.pass(15_000);
    await expect(game.score).toHaveText("9800");
    await game.setTextSize("150%");
    for (const viewport of [smallestPhone, onItsSide(smallestPhone)]) {
      await game.resize(viewport);
      await expectTidyLayout(game, `${viewport.width} px wide`);
    }
  });

  test("a notice covers neither a card nor a panel's controls", async ({ game }) => {
    await game.open("?seed=1");
    await game.resize(smallestPhone);
    await game.crash();
    await game.paste("S1 is not a whole code");
    await expect(game.notices).toHaveCount(1);
    await expectTidyLayout(game, "beside the result");
    await game.inPanel("modes", () => expectTidyLayout(game, "in a panel"));
  });

  test("nothing moves while the page loads", async ({ game, page }) => {
    await game.open();
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().map(({ sources }) => sources.map(({ node }) => node?.id));
    });
    expect(shifts).toEqual([]);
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

test("any window with a mouse has the keys, no pad, and a board that grows", async ({ game }) => {
  await game.open("?size=60x29");
  for (const [width, height] of [
    [640, 720],
    [700, 400],
    [1366, 768],
  ]) {
    await game.resize({ width, height });
    await expectSharpBoard(game);
    await expect(game.page.locator("#keys")).toBeVisible();
    await expect(game.button("Up")).toBeHidden();
  }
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
