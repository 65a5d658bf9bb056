// A link is a challenge.
import { provideSharing } from "./support/devices.js";
import { expect, test } from "./support/fixtures.js";
import { coloursOfCells, distance } from "./support/picture.js";

async function circle(game, laps) {
  for (let lap = 0; lap < laps; lap++) await game.follow(["down", "left", "up", "right"]);
}

test("it opens on the score to beat, and Space races", async ({ game, page, friendsRun }) => {
  await game.open(friendsRun.fragment);
  await expect(page.locator("#challenge-card")).toContainText(/3\s*Score to beat/);
  const [race, watch] = [
    await game.button("Race").boundingBox(),
    await game.button("Watch").boundingBox(),
  ];
  expect(race.width).toBeGreaterThan(2 * watch.width);
  expect((await game.pass(1000)).step).toBe(0);
  await game.press("Space");
  await expect(page.locator("#ghost-score")).toHaveText("0");
  expect(await game.state()).toEqual(friendsRun.start);
});

test("both scores show throughout, and final results give the verdict", async ({
  game,
  page,
  friendsRun,
}) => {
  const ghost = page.locator("#ghost-score");
  await game.open(friendsRun.fragment);
  await game.click("Race");
  await game.finishRun(1);
  await expect(game.result).toContainText("You lost to your friend by 2");
  await expect(game.result).not.toContainText("New best");
  await game.click("Rematch");
  expect(await game.state()).toEqual(friendsRun.start);
  await game.eat(2);
  await expect(ghost).toHaveText("2");
  await game.finishRun(2);
  await expect(game.result).toContainText("You beat your friend by 1!");
  await expect(game.button("Send back")).toBeVisible();

  await game.click("Back to free play");
  await game.expectState({ phase: "ready", width: 15 });
  await expect(ghost).toBeHidden();
});

test("a reload keeps the race, before it, during it and after it", async ({
  game,
  page,
  friendsRun,
}) => {
  await game.open(friendsRun.fragment);
  await game.click("Race");
  await game.reload();
  expect(await game.state()).toEqual(friendsRun.start);
  await circle(game, 4);
  await game.reload();
  await expect(page.locator("#ghost-score")).toHaveText(/[1-3]/);
  await game.click("Give up");
  await game.reload();
  expect(await game.state()).toEqual(friendsRun.start);
});

test("the ghost is drawn where the other snake was", async ({ game, friendsRun }) => {
  await game.open(friendsRun.fragment);
  await game.click("Watch");
  const [, ghostsNeck] = (await game.step(12)).body;
  await game.click("Race");
  const before = await coloursOfCells(game, 10, 10);
  await circle(game, 3);
  const after = await coloursOfCells(game, 10, 10);
  const { body, food } = await game.state();
  expect([...body, ...food]).not.toContainEqual(ghostsNeck);
  expect(distance(before.at(ghostsNeck), after.at(ghostsNeck))).toBeGreaterThan(20);
});

test("a name travels in the link, and stays text", async ({ hosted, page }) => {
  const name = "<img src=x>梅";
  await page.addInitScript(provideSharing);
  await hosted.open("?seed=1");
  await hosted.finishRun(2);
  await hosted.click("Share");
  await page.getByLabel("Your name").pressSequentially(name);
  await hosted.click("Copy link");
  const [{ copied }] = await page.evaluate(() => window.shared);

  await hosted.open(copied);
  await expect(page.locator("#challenge-from")).toContainText(name);
  await hosted.click("Race");
  await hosted.finishRun(1);
  await expect(hosted.result).toContainText(name);
  await expect(page.locator("#ghost-name")).toContainText(name);
  await expect(page.locator("img")).toHaveCount(0);
});

test("any record, and any replay, can be shared", async ({ game, page, friendsRun }) => {
  const shared = page.locator("#share-text");
  await game.open("?seed=1");
  await game.finishRun(1);
  const second = await game.code();
  await game.finishRun(2);
  await game.clickInMore("Records", "Share number 2");
  await expect(shared).toHaveValue(second);

  await game.open(friendsRun.fragment);
  await game.click("Watch", "Share");
  await expect(shared).toHaveValue(friendsRun.code);
});
