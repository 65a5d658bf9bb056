import { provideSharing } from "./support/devices.js";
import { expect, publicHome, test } from "./support/fixtures.js";

async function openDaily(game, date) {
  await game.page.evaluate((today) => {
    window.handClock.date = today;
  }, date);
  await game.click("Daily");
  await expect(game.chips).toContainText(date.slice(0, 10));
  return game.state();
}

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the board goes by the player's date, whatever their settings", async ({ game }) => {
    await game.open();
    const morning = await openDaily(game, "2030-03-14T00:10");
    await game.press("Space", "r");
    expect(await game.state()).toEqual(morning);
    await game.open("?preset=arena&twists=fog&seed=9");
    expect(await openDaily(game, "2030-03-14T23:50")).toEqual(morning);
    expect(await openDaily(game, "2030-03-15T00:10")).not.toEqual(morning);
  });
});

test("it keeps the day's best and a streak, and shares one line", async ({ hosted, page }) => {
  await page.addInitScript(provideSharing);
  await hosted.open();
  // On these two days the food stands still.
  for (const date of ["2030-03-14", "2030-03-15"]) {
    await openDaily(hosted, `${date}T12:00`);
    await hosted.finishRun(1);
  }
  await hosted.inPanel("records", (panel) =>
    expect(panel).toContainText("Today's best: 1 · Day streak: 2"),
  );
  await hosted.click("Share", "Share today's result");
  const line = RegExp(`^Snake daily 2030-03-15: score 1 in 0:\\d\\d, day streak 2 ${publicHome}$`);
  expect(await page.evaluate(() => window.shared)).toEqual([{ text: expect.stringMatching(line) }]);
});
