import { expect, test } from "./support/fixtures.js";
import { coloursOfCells, distance } from "./support/picture.js";

const board = "?seed=1&size=10x10&speed=100";

test("in turbo it fills the board, sets no record, and can be replayed", async ({ game }) => {
  await game.open(board);
  await game.clickInMore("Autopilot");
  await expect(game.chips).toContainText("sure to win");
  expect(await game.pass(500)).toMatchObject({ phase: "playing", step: 5, assisted: true });
  await game.choose("Pace", "Turbo");
  const won = await game.pass(15_000, 100);
  expect(won).toMatchObject({ end: "won", score: 98 });
  await expect(game.result).toContainText("It filled the board!");
  await expect(game.best).toHaveText("0");
  await game.click("Replay", "Skip to the end");
  expect(await game.state()).toEqual(won);
});

test("it takes a run over and hands it back, by the button or a turn", async ({ game }) => {
  await game.open(`${board}&edges=wrap`);
  const takeOver = game.button("Take over");
  await game.eat();
  await game.clickInMore("Autopilot", "Hand over");
  expect((await game.step(30)).score).toBeGreaterThan(1);
  await takeOver.click();
  await expect(game.prompt).toHaveText("Get ready…");
  await expect(game.chips).toHaveText("Assisted");

  await game.clickInMore("Autopilot");
  const { heading } = await game.step(3);
  const isLevel = heading === "left" || heading === "right";
  await game.press(isLevel ? "ArrowUp" : "ArrowLeft");
  await expect(takeOver).toBeHidden();
  expect((await game.step(2)).heading).toBe(isLevel ? "up" : "left");
});

test("it is sure to win in a maze, but not with a twist", async ({ game }) => {
  for (const [twist, claim] of [
    ["maze=mill", "sure to win"],
    ["twists=bricks", "no guarantee"],
  ]) {
    await game.open(`?seed=1&speed=100&${twist}`);
    await game.clickInMore("Autopilot");
    await expect(game.chips).toContainText(claim);
    expect((await game.step(40)).score).toBeGreaterThan(0);
  }
});

test("the hint draws a route, leaves the steering, and marks the run assisted", async ({
  game,
}) => {
  await game.open(board);
  const plain = await coloursOfCells(game, 10, 10);
  await game.inAdvanced((panel) => panel.getByLabel("Show the way").check());
  const hinted = await coloursOfCells(game, 10, 10);
  const [x, y] = (await game.state()).body[0];
  const firstSteps = [
    [x + 1, y],
    [x, y - 1],
    [x, y + 1],
  ];
  expect(firstSteps.some((cell) => distance(plain.at(cell), hinted.at(cell)) > 30)).toBe(true);
  expect(await game.crash()).toMatchObject({ end: "wall", step: 5, assisted: true });
});
