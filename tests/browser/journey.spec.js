import { expect, test } from "./support/fixtures.js";
import { firstSolution } from "./support/routes.js";

test("the map suggests a level, whose stars are kept, and Space leads on", async ({
  game,
  page,
}) => {
  const route = firstSolution();
  await game.open();
  await game.click("Journey");
  await expect(page.locator("#worlds section")).toHaveCount(6);
  await expect(page.locator("#worlds button:enabled")).toHaveCount(36);
  await expect(page.locator("#level-1")).toBeFocused();
  await game.press("Enter");

  expect((await game.follow(route)).end).toBe("won");
  await game.pass(2000);
  await expect(game.result).toContainText(
    RegExp(`Level complete!\\s*${route.length} moves; par is ${route.length}`),
  );
  await expect(page.locator("#result-stars .is-earned")).toHaveCount(2);
  await expect(page.locator("#best-box")).toHaveText(`Fewest moves${route.length}`);
  await game.press("Space");
  await expect(game.chips).toContainText("Level 2:");

  await game.reload();
  await expect(game.chips).toContainText("Level 2:");
  await game.click("Journey");
  await expect(page.locator("#level-1")).toHaveAccessibleName(/2 of 3 stars/);
  await expect(page.locator("#level-2")).toHaveAttribute("aria-current", "step");
});

test("step by step, Undo and Z take back a move for free", async ({ game }) => {
  const route = firstSolution();
  await game.open("?level=1&speed=step");
  const start = await game.state();
  await game.press("ArrowUp", "ArrowLeft");
  await game.click("Undo");
  await game.press("z");
  await game.expectState({ step: 0, body: start.body });
  await game.stepAlong(route);
  await game.expectState({ end: "won", step: route.length, assisted: false });
});

test("after three failures it offers the way, and that try earns one star", async ({
  game,
  page,
}) => {
  const offer = "Show me the way (one star only)";
  await game.open("?level=1");
  for (let failures = 0; failures < 3; failures++) {
    await game.press("r");
    await expect(game.button(offer)).toBeHidden();
    await game.press("ArrowUp");
    await game.crash();
  }
  await game.click(offer);
  await game.follow(firstSolution());
  await game.pass(2000);
  await expect(game.result).toContainText("Finished with help: one star");
  await expect(page.locator("#result-stars .is-earned")).toHaveCount(1);
});

test("scripts see a level's pieces, its burrow and the mirror snake", async ({ game }) => {
  await game.open("?level=1");
  const { pieces, rivals, food } = await game.state();
  expect(pieces.map(({ kind }) => kind)).toEqual(["gold", "burrow"]);
  expect(food).toContainEqual(pieces[0].cell);
  expect(rivals).toEqual([]);

  await game.open("?twists=mirror&size=16x16");
  const {
    body,
    rivals: [twin],
  } = await game.state();
  expect(twin.body).toEqual(body.map(([x, y]) => [15 - x, y]));
});

test("every piece that a level teaches is explained, in both languages", async ({ game, page }) => {
  for (const [lang, words] of [
    ["en", /^[A-Z][^{]* /],
    ["zh", /^\p{Script=Han}/u],
  ]) {
    const lessons = new Set();
    await game.open(`?lang=${lang}`);
    for (let level = 1; level <= 36; level++) {
      await game.openPanel("journey");
      await page.locator(`#level-${level}`).dispatchEvent("click");
      if (await page.locator("#prompt.is-urgent").count())
        lessons.add(await game.prompt.textContent());
    }
    expect(lessons.size).toBe(8);
    for (const lesson of lessons) expect(lesson).toMatch(words);
  }
});
