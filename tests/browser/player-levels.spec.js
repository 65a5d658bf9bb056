import { cells } from "./support/cells.js";
import { expect, test } from "./support/fixtures.js";
import { bendText, dragMouse, linkOfDraft, longWayRound, verdictOf } from "./support/workshop.js";

const keptNames = async (game) =>
  game.inPanel("my-levels", async (panel) =>
    (await panel.locator("li b").allTextContents()).map((name) =>
      name.replace(/[\u2068\u2069]/g, ""),
    ),
  );

async function save(game, name) {
  await game.openPanel("keep-level");
  await game.page.getByRole("textbox", { name: "Name" }).fill(name);
  await game.press("Enter");
}

test("a link brings a friend the level, its par and its own records", async ({
  hosted,
  otherTab,
}) => {
  await hosted.open();
  await hosted.paste(bendText);
  const link = await linkOfDraft(hosted);
  expect(link).toMatch(/^https:\/\/snake\.example\/#level=[\w-]{20,120}$/);
  const [par] = (await verdictOf(hosted).textContent()).match(/\d+/);

  await otherTab.open(`?speed=step${new URL(link).hash}`);
  await expect(otherTab.chips).toContainText(RegExp(`Round the bend.*Par ${par}`));
  await otherTab.stepAlong(longWayRound.slice(0, 6));
  await otherTab.reload();
  await otherTab.expectState({ phase: "paused", step: 6 });
  await otherTab.press("Space");
  await otherTab.stepAlong(longWayRound.slice(6));
  await otherTab.pass(2000);
  await expect(otherTab.result).toContainText(`${longWayRound.length} moves; par is ${par}`);
  await otherTab.inPanel("records", (panel) => expect(panel).toContainText("Round the bend"));
  const run = await otherTab.link();
  await otherTab.click("Workshop");
  expect(await keptNames(otherTab)).toEqual(["Round the bend"]);

  await hosted.paste(run);
  await hosted.click("Race");
  await hosted.stepAlong(longWayRound);
  await hosted.pass(2000);
  await expect(hosted.result).toContainText("You tied with your friend");
});

test("a name stays text, and the level text that is saved opens again", async ({ game }) => {
  const name = "<img src=x onerror=alert(1)>";
  await game.open();
  await game.paste(bendText);
  await save(game, name);
  expect(await keptNames(game)).toEqual([name]);
  const file = await game.inPanel("share-level", () => game.download("Save file"));
  expect(file.text).toBe(bendText.replace("Round the bend", name));

  await game.click("New", "Blank");
  await game.dropFile(file.path);
  await game.expectState({
    width: 10,
    food: cells("7,1 1,3"),
  });
  await game.click("Try");
  await expect(game.chips).toContainText(name);
});

for (const [lang, message] of [
  ["en", /Line 4, column 6: this is not one of a level's letters/],
  ["zh", /第 4 行，第 6 列：这不是关卡里可用的字符/],
]) {
  test(`bad level text is explained in ${lang}, and the draft is untouched`, async ({
    game,
    page,
  }) => {
    await game.open(`?play=workshop&lang=${lang}`);
    await dragMouse(game, [[1, 1]]);
    await game.openPanel("new-level");
    await page.locator("#level-text").fill(bendText.replace("#", "?"));
    await page.locator("#level-form [type=submit]").click();
    await expect(game.notices).toHaveText([message]);
    await expect(page.locator("#level-text")).toBeVisible();
    await game.expectState({ walls: [[1, 1]] });
  });
}

test("My levels is shared by tabs, and goes elsewhere by file", async ({
  game,
  otherTab,
  hosted,
}) => {
  await game.open("?play=workshop");
  await otherTab.open("?play=workshop");
  await dragMouse(game, [[1, 1]]);
  await save(game, "One");
  await expect.poll(() => keptNames(otherTab)).toEqual(["One"]);
  await dragMouse(otherTab, [[3, 3]]);
  await otherTab.expectState({
    walls: cells("1,1 3,3"),
  });
  await save(otherTab, "Two");
  await expect.poll(async () => (await keptNames(game)).sort()).toEqual(["One", "Two"]);
  const file = await game.inPanel("my-levels", () => game.download("Export"));

  await hosted.open("?play=workshop");
  await hosted.openPanel("my-levels");
  await hosted.upload(
    "Import",
    Buffer.from(`\ufeff${file.text.replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await expect(hosted.notices).toHaveText(["Levels read: 2. New to My levels: 2."]);
  await hosted.page.getByRole("button", { name: /^Delete .One/ }).click();
  await hosted.question.getByRole("button", { name: "Delete" }).click();
  await expect(hosted.page.locator("#kept-levels li")).toHaveCount(1);
  await hosted.page.locator("#kept-levels button").first().click();
  await hosted.expectState({
    phase: "ready",
    walls: cells("1,1 3,3"),
  });
});

test("a long list grows as it is scrolled, and keeps its place on a delete", async ({
  game,
  page,
}) => {
  const items = page.locator("#kept-levels li");
  const levels = Array.from({ length: 50 }, (_, at) => bendText.replace("bend", `bend ${at}`));
  await game.open("?play=workshop");
  await game.paste(levels.join("---\n"));
  await game.catchUp();
  await game.openPanel("my-levels");
  await expect(items).toHaveCount(40);
  await items.last().scrollIntoViewIfNeeded();
  await expect(items).toHaveCount(50);
  await items
    .last()
    .getByRole("button", { name: /^Delete/ })
    .click();
  await game.question.getByRole("button", { name: "Delete" }).click();
  await expect(items).toHaveCount(49);
  await expect(items.last()).toBeInViewport();
});

test("a drawn maze is among the mazes, for a free game and for Versus", async ({ game }) => {
  const walls = cells("4,7 5,7 6,7");
  await game.open("?play=workshop");
  await dragMouse(game, walls);
  await game.click("Close");
  await game.inPanel("modes", () => game.click("Drawn maze", "Bonus"));
  await game.reload();
  await game.expectState({ walls });
  await game.inPanel("modes", () => game.click("None"));
  await game.expectState({ walls: [] });

  await game.click("Versus");
  await game.press("p");
  await game.inPanel("modes", () => game.click("Drawn maze"));
  await game.expectState({ walls, rivals: [expect.anything()] });
});
