import { expect, test } from "./support/fixtures.js";
import { lapFrom } from "./support/routes.js";

const clockwise = ["up", "right", "down", "left"];

/** Three quick turns the same way, towards the middle of the board. */
function tightLoop({ heading, body: [[x, y]], width, height }) {
  const room = { up: y, down: height - 1 - y, left: x, right: width - 1 - x };
  const turned = (quarters) => clockwise[(clockwise.indexOf(heading) + quarters + 12) % 4];
  const way = room[turned(1)] > room[turned(-1)] ? 1 : -1;
  return [1, 2, 3, 4].map((quarters) => turned(way * quarters));
}

test("nothing moves until the player starts", async ({ game }) => {
  await game.open();
  const before = await game.state();
  expect(before).toMatchObject({ phase: "ready", step: 0, width: 15, intervalMs: 150 });
  expect(await game.pass(10_000)).toEqual(before);
  await expect(game.prompt).toHaveText("Press an arrow key to play");
});

test("eating scores and grows, and a wall ends the run with its cause", async ({ game }) => {
  await game.open("?seed=1&points=5");
  const fed = await game.eat(2);
  expect(fed.body).toHaveLength(4);
  await expect(game.score).toHaveText("10");
  expect((await game.crash()).end).toBe("wall");
  await expect(game.result).toContainText("You hit a wall");
  await expect(game.result.getByRole("heading")).toHaveText("10");
  await expect(game.result).toContainText("Length 4");
  await game.click("Play again");
  await game.expectState({ phase: "ready", score: 0, step: 0 });
  await expect(game.result).toBeHidden();
});

test("following your own tail is safe, and one cell longer it is not", async ({ game }) => {
  await game.open("?seed=1&speed=100");
  const loop = tightLoop(await game.eat(2));
  expect(await game.follow([...loop, ...loop])).toMatchObject({ phase: "playing", score: 2 });
  expect((await game.follow(tightLoop(await game.eat()))).end).toBe("self");
  await expect(game.result).toContainText("You ran into yourself");
});

test("a wrapped edge leads to the other side", async ({ game }) => {
  await game.open("?seed=1&edges=wrap");
  await game.press("Space");
  const { phase, body } = await game.step(8);
  expect([phase, body[0]]).toEqual(["playing", [0, 7]]);
});

test("eating the last free cell wins, with a split on the way", async ({ game }) => {
  await game.open("?seed=1&size=6x6&start=corner&speed=20");
  let state = await game.state();
  const lap = lapFrom(state.body[0], state);
  while (state.phase !== "over") state = await game.follow(lap);
  expect(state).toMatchObject({ end: "won", score: 33, food: [], assisted: false });
  await game.pass(2000);
  await expect(game.result).toContainText("You filled the board!");
  await expect(game.chips).toContainText(/25 food in 0:\d\d/);
});

test("giving up ends the run", async ({ game }) => {
  await game.open("?seed=1");
  expect(await game.finishRun(1)).toMatchObject({ phase: "over", end: "gave_up" });
  await expect(game.result).toContainText("You gave up");
});
