// Sprints, and playing step by step.
import { expect, test } from "./support/fixtures.js";
import { routeToFood } from "./support/routes.js";

test("a sprint is timed to a hundredth, with splits, and its best comes back as a ghost", async ({
  game,
  page,
}) => {
  await game.open("?seed=3&size=30x30&speed=130");
  await game.inPanel("modes", () => game.click("Sprint 25"));
  await expect(game.prompt).toHaveText("Eat 25 as fast as you can");
  const { step, end } = await game.eat(25);
  expect(end).toBe("won");
  await game.pass(2000);
  const [minutes, seconds] = (await page.locator("#result-score").textContent())
    .split(":")
    .map(Number);
  expect(minutes * 60 + seconds).toBeCloseTo(step * 0.13, 2);
  await expect(page.locator("#result-splits li")).toHaveCount(5);

  await game.press("r");
  await expect(game.prompt).toHaveText("Press an arrow key to play");
  await game.eat(5);
  await expect(game.chips).toContainText(/5\/25 food.*5 food in 0:\d\d\.\d\d \(−0\.00 s\)/);
  await game.finishRun(1);
  await expect(game.result).toContainText("19 short of the finish");
});

test("step by step, the snake moves only when pressed, and its records count moves", async ({
  game,
  page,
}) => {
  await game.open("?seed=1&size=6x6&goal=2");
  await game.choose("Difficulty", "Step by step");
  await game.press("ArrowDown", "ArrowDown", "ArrowDown");
  await expect(game.prompt).toHaveText("That way is blocked");
  let state = await game.pass(5000);
  expect(state).toMatchObject({ phase: "playing", step: 2 });

  for (; state.phase === "playing"; state = await game.state())
    await game.stepAlong(routeToFood(state));
  await game.pass(2000);
  await expect(page.locator("#result-score")).toHaveAccessibleName(`${state.step} moves`);
  await expect(game.best).toHaveText(String(state.step));
});

test("step by step, each of a script's turns is one step", async ({ game, page }) => {
  await game.open("?speed=step");
  const steps = await page.evaluate(() =>
    ["right", "right", "up"].map((way) => {
      window.snake.turn(way);
      return window.snake.state().step;
    }),
  );
  expect(steps).toEqual([1, 2, 3]);
});

test("a level that takes one move says so in the singular", async ({ game, page }) => {
  await game.open("?speed=step");
  await game.paste(`o>*...\n${"......\n".repeat(5)}`);
  await game.click("Try");
  await game.press("ArrowRight");
  await game.pass(2000);
  await expect(page.locator("#result-score")).toHaveAccessibleName("1 move");
  await expect(page.locator("#result-cause")).toHaveText("1 move; par is 1");
});
