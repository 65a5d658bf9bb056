import { provideSharing } from "./support/devices.js";
import { expect, publicHome, test } from "./support/fixtures.js";

function setDate(game, date) {
  return game.page.evaluate((now) => {
    window.handClock.date = now;
  }, date);
}

async function openDaily(game, date) {
  await setDate(game, date);
  await game.click("Daily");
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
    await game.open("?play=daily");
    expect(await game.state()).toEqual(morning);
    expect(await openDaily(game, "2030-03-15T00:10")).not.toEqual(morning);
  });
});

test("a board left open overnight is today's in the morning, and the streak goes on", async ({
  game,
  page,
}) => {
  await game.open();
  // On these two days the food stands still.
  const first = await openDaily(game, "2030-03-14T12:00");
  for (const name of ["Size", "Difficulty"]) await expect(game.selector(name)).toBeDisabled();
  await game.finishRun(1);
  await expect(game.result).toContainText("Next board in 12 h 0 min");
  await setDate(game, "2030-03-15T00:01");
  await game.pass(13 * 3_600_000, 13 * 3_600_000);
  await expect(game.result).toContainText("Today's board is ready");
  await expect(page.locator("#daily-number")).toHaveText("1169");

  await game.click("Play again");
  expect(await game.state()).not.toEqual(first);
  await expect(game.best).toHaveText("–");
  await game.finishRun(1);
  await expect(page.locator("#daily-streak")).toHaveText("2");
  await expect(page.locator("#week [data-medal=played]")).toHaveCount(2);
});

test("thirty food earn a medal, and a line whose link races that very board", async ({
  hosted,
  page,
}) => {
  await page.addInitScript(provideSharing);
  await hosted.open();
  const start = await openDaily(hosted, "2027-01-07T12:00");
  await expect(hosted.button("Daily")).toContainText("Portals");
  await hosted.eat(30);
  await expect(hosted.result, "while the win is cheered").toBeHidden();
  await hosted.pass(2000);
  await expect(hosted.result).toContainText(/\d:\d\d\.\d\d.*Gold medal!.*You ate all 30!/s);
  const time = await hosted.best.textContent();

  // A worse run later in the day does not change what is shared.
  await hosted.finishRun(1);
  await hosted.click("Share", "Send");
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Share the day's best");
  const [{ text, url }] = await page.evaluate(() => window.shared);
  expect(text).toMatch(RegExp(`^Snake Daily #6 · 🥇 Time ${time} · 🔥1\n[🟩🟨🟥]{6}$`, "u"));
  expect(url).toContain(`${publicHome}#run=`);

  await hosted.open(url);
  await expect(page.locator("#challenge-card")).toContainText(RegExp(`${time}\\s*Time to beat`));
  await hosted.click("Race");
  expect(await hosted.state()).toEqual(start);
});
