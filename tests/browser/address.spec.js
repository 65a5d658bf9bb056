import { expect, test } from "./support/fixtures.js";

test("the documented address sets everything, and a seed fixes the board", async ({ game }) => {
  await game.open("?preset=loop&size=30x20&speed=100&edges=wrap&seed=7&lang=zh");
  const first = await game.state();
  expect(first).toMatchObject({ width: 30, height: 20, intervalMs: 100, heading: "up" });
  expect(first.body[0]).toEqual([26, 17]);
  await expect(game.button("开始")).toBeVisible();
  await expect(game.notices).toHaveCount(0);
  await game.press("r");
  expect(await game.state()).toEqual(first);
});

test("case, spaces and other spellings read as meant", async ({ game }) => {
  const addresses = [
    ["?Preset=LOOP&size= 30 × 20 &speed=Hard&lang=zh-CN", { width: 30, intervalMs: 100 }],
    ["?size=12*20&speed=nightmare+&twists=Fog, zen&food=3", { width: 12, intervalMs: 40 }],
  ];
  for (const [address, expected] of addresses) {
    await game.open(address);
    expect(await game.state(), address).toMatchObject({ height: 20, ...expected });
    await expect(game.notices).toHaveCount(0);
  }
  await expect(game.chips.getByRole("listitem")).toHaveText(["Fog", "Zen", "Food ×3"]);
});

test("each unusable value is named with what is allowed, and the default used", async ({
  game,
}) => {
  await game.open("?preset=huge&seed=-1&size=5x500&speed=warp&twists=fog,lava&lang=xx");
  const messages = await game.notices.allTextContents();
  const expected = [
    /huge.*classic, arena/,
    /-1.*4294967295/,
    /5x500.*6x6.*100x100/,
    /warp.*20.*2000.*relaxed/,
    /lava.*bonus, bricks/,
    /xx.*en, zh/,
  ];
  expect(messages).toHaveLength(expected.length);
  expect(messages).toEqual(expect.arrayContaining(expected.map(expect.stringMatching)));
  await game.expectState({ width: 15, height: 15, intervalMs: 150 });

  await game.button("Dismiss").first().click();
  await expect(game.notices).toHaveCount(expected.length - 1);
  await game.press("ArrowUp");
  await game.expectState({ phase: "playing" });
  await expect(game.notices).toHaveCount(0);
});

test("markup in an address is shown as text", async ({ game, page }) => {
  const markup = "<img src=x onerror=alert(1)>{2}$&";
  await game.open(`?size=${encodeURIComponent(markup)}`);
  await expect(game.notices).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a maze on too small a board is explained", async ({ game }) => {
  await game.open("?size=6x6&maze=mill");
  await expect(game.notices).toHaveText(/A maze needs a board of at least 10×10/);
  await game.expectState({ width: 6, walls: [] });
});
