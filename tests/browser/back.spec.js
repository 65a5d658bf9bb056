import { expect, test } from "./support/fixtures.js";

test("Back closes a question, then its panel, and only then leaves", async ({ game, page }) => {
  await game.open("?seed=1");
  const { body } = await game.eat();
  const panel = await game.openPanel("modes");
  await panel.getByLabel("Fog").click();
  await page.goBack();
  await expect(game.question).toBeHidden();
  await expect(panel).toBeVisible();
  await page.goBack();
  await expect(panel).toBeHidden();
  await game.expectState({ phase: "paused", body });
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("panels closed by their buttons cost no extra Back", async ({ game, page }) => {
  await game.open();
  for (const id of ["modes", "records"]) {
    await game.openPanel(id);
    await game.closePanel();
  }
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("Back closes a friend's replay, which a reload keeps", async ({ game, page, friendsRun }) => {
  await game.open(friendsRun.fragment);
  await game.reload();
  await expect(game.button("Race")).toBeVisible();
  await page.goBack();
  await game.expectState({ phase: "ready", width: 15 });
  expect(page.url()).not.toContain("#");
});
