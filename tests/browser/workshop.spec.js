import { cells } from "./support/cells.js";
import { centreOf } from "./support/fingers.js";
import { expect, test } from "./support/fixtures.js";
import { phone } from "./support/screens.js";
import { bendText, brush, dragMouse, placeOf, verdictOf } from "./support/workshop.js";

test("the mouse draws a maze and then a level, and each stroke is answered", async ({ game }) => {
  await game.open();
  await game.click("Workshop");
  await dragMouse(game, cells("4,4 6,4"));
  await game.expectState({
    walls: cells("4,4 5,4 6,4"),
  });
  await expect(verdictOf(game)).toHaveText("This maze can be filled");
  const bare = await game.canvas.screenshot();
  await game.click("Show");
  await game.catchUp();
  expect((await game.canvas.screenshot()).equals(bare)).toBe(false);

  await dragMouse(game, [[1, 0]]);
  await expect(verdictOf(game)).toContainText("a dead end");
  await dragMouse(game, [[1, 0]], "right");
  await brush(game, "*").click();
  await dragMouse(game, [[9, 2]]);
  await expect(verdictOf(game)).toHaveText("A level needs a snake");
  await expect(game.button("Try")).toBeDisabled();
  await brush(game, ">").click();
  await dragMouse(game, cells("0,2 2,2"));
  await expect(verdictOf(game)).toHaveText("Solvable in 7 moves, and no fewer");

  await game.click("Try");
  await game.follow(Array(7).fill("right"));
  await game.pass(2000);
  await expect(game.result).toContainText("7 moves; par is 7");
  await game.click("Back to the Workshop", "Undo");
  await game.expectState({ body: [], food: [[9, 2]] });
  await game.click("Redo");
  await game.reload();
  await expect(verdictOf(game)).toContainText("Solvable in 7 moves");
});

test("keys alone draw a level, say where the cursor is, and try it", async ({ game, page }) => {
  await game.open("?play=workshop&speed=step");
  await game.press("ArrowLeft");
  await expect(page.locator("#announcer")).toHaveText("Row 8, column 8: Floor");
  await page.keyboard.down("Space");
  await game.press("ArrowLeft", "ArrowLeft");
  await page.keyboard.up("Space");
  await game.press("x", "ArrowUp", "e", "e", "Enter", "ArrowRight", "ArrowRight", "e", "Space");
  await expect(page.locator("#announcer")).toHaveText("Row 7, column 8: Food");
  await game.expectState({
    walls: cells("6,7 7,7"),
    food: [[7, 6]],
  });
  await game.press("Control+z");
  await game.expectState({ food: [] });
  await game.press("Control+y", "t", "ArrowRight", "ArrowRight");
  await game.expectState({ end: "won" });
  await game.press("t");
  await expect(verdictOf(game)).toBeVisible();
  await game.press("Escape");
  await game.expectState({ phase: "ready", walls: [] });
});

test("symmetry, size, edges and starting boards are each a press away", async ({ game, page }) => {
  await game.open("?play=workshop");
  await game.inPanel("draft-board", async () => {
    await game.choose("Width", "8");
    await page.getByLabel("Edges wrap round").check();
  });
  await page.locator("#symmetry").click();
  await dragMouse(game, [[1, 1]]);
  await game.expectState({
    width: 8,
    walls: cells("1,1 6,1"),
  });

  await game.click("New", "Rooms");
  await expect(game.notices).toHaveText(["Your last drawing is in My levels."]);
  await game.expectState({ width: 10, height: 15 });
  await game.click("New");
  await page.getByRole("button", { name: /^1\. / }).click();
  const drawn = await game.state();
  await game.open("?level=1");
  await game.expectState({ body: drawn.body, walls: drawn.walls, pieces: drawn.pieces });
});

test("Back leads from a try to the drawing, and from there to the game", async ({ game, page }) => {
  await game.open();
  await game.paste(bendText);
  await game.click("Try");
  await page.goBack();
  await expect(verdictOf(game)).toBeVisible();
  await page.goBack();
  await game.expectState({ width: 15 });
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a finger paints, and a second one turns that into a pinch", async ({ game, fingers }) => {
    await game.open("?play=workshop");
    const [from, to] = [await placeOf(game, [2, 2]), await placeOf(game, [2, 4])];
    await fingers.swipe(from, 0, to.y - from.y);
    const { walls } = await game.state();
    expect(walls).toEqual(cells("2,2 2,3 2,4"));

    await fingers.down(await placeOf(game, [6, 7]));
    await fingers.down(await placeOf(game, [8, 7]));
    await fingers.drag(80, 0);
    await fingers.lift();
    await expect(game.button("Zoom")).toHaveAttribute("aria-pressed", "true");
    await game.expectState({ walls });
  });

  test("a tap just after a quick stroke counts", async ({ game, fingers }) => {
    await game.open("?play=workshop");
    const food = await centreOf(brush(game, "*"));
    await fingers.flick(await placeOf(game, [2, 2]));
    await fingers.tap(food);
    await expect(brush(game, "*")).toHaveAttribute("aria-pressed", "true");
  });

  test("the largest board is painted cell by cell, anywhere", async ({ game, page, fingers }) => {
    await game.open();
    await game.paste(`${".".repeat(100)}\n`.repeat(100));
    await game.click("Zoom");
    const { x, y, width, height } = await page.locator("#stage").boundingBox();
    const middle = { x: x + width / 2, y: y + height / 2 };
    await brush(game, " ").tap();
    for (let swipes = 0; swipes < 2; swipes++) await fingers.swipe(middle, 150, 150);
    await brush(game, "#").tap();
    // A thumb's width apart.
    for (const across of [0, 34, 68]) await fingers.tap({ x: x + 22 + across, y: y + 22 });
    await game.expectState({
      walls: cells("0,0 1,0 2,0"),
    });
  });
});
