import { expect, test } from "./support/fixtures.js";

test.beforeEach(({ game }) => game.open("?seed=1"));

/** Sends keys that Playwright's own keyboard, which is American, does not have. */
async function pressForeignKey(page, details) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ["rawKeyDown", "keyUp"]) {
    await browser.send("Input.dispatchKeyEvent", { type, ...details });
  }
}

test("Up then Left within one step is a U-turn over two", async ({ game }) => {
  await game.press("Space", "ArrowUp", "ArrowLeft");
  expect((await game.step()).body[0]).toEqual([7, 6]);
  expect(await game.step()).toMatchObject({ phase: "playing", heading: "left" });
});

test("three turns wait, a fourth is dropped, and so is a reversal", async ({ game }) => {
  await game.press("ArrowLeft", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowDown", "ArrowRight");
  const headings = [];
  for (let step = 0; step < 4; step++) headings.push((await game.step()).heading);
  expect(headings).toEqual(["up", "left", "down", "down"]);
});

test("a turn fires on the press, and a held key's repeats are ignored", async ({ game, page }) => {
  await page.keyboard.down("ArrowUp");
  expect((await game.step()).heading).toBe("up");
  await game.press("ArrowLeft");
  await page.keyboard.down("ArrowUp");
  await page.keyboard.down("ArrowUp");
  expect((await game.step(2)).heading).toBe("left");
});

test("the keys in the WASD places steer under any layout or input method", async ({ game }) => {
  const places = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right" };
  const layouts = {
    qwerty: ["w", "a", "s", "d"],
    azerty: ["z", "q", "s", "d"],
    "caps lock": ["W", "A", "S", "D"],
    russian: ["ц", "ф", "ы", "в"],
    "chinese input method": Array(4).fill("Process"),
    // Colemak has R, the restart key, in the place of S.
    colemak: ["w", "a", "r", "s"],
  };
  for (const [layout, keys] of Object.entries(layouts)) {
    for (const [index, [code, heading]] of Object.entries(places).entries()) {
      await pressForeignKey(game.page, { code, key: keys[index] });
      expect(await game.step(), `${code} on ${layout}`).toMatchObject({
        phase: "playing",
        heading,
      });
    }
  }
});

test("each start, pause and restart key does its job", async ({ game }) => {
  const script = [
    ["b", "playing"],
    ["p", "paused"],
    ["p", "playing"],
    ["p", "paused"],
    ["Enter", "playing"],
    ["Escape", "paused"],
    ["Space", "playing"],
    ["Space", "paused"],
    ["b", "playing"],
    ["r", "ready"],
    ["Enter", "playing"],
    ["R", "ready"],
    ["p", "ready"],
    ["Space", "playing"],
  ];
  for (const [key, phase] of script) {
    await game.press(key);
    expect((await game.state()).phase, `after ${key}`).toBe(phase);
  }
});

test("arrows and Space do not scroll, even a page that could", async ({ game, page }) => {
  await page.addStyleTag({ content: "html { height: 300vh }" });
  await page.evaluate(() => {
    window.keysLeftToBrowser = [];
    addEventListener("keydown", (event) => {
      if (!event.defaultPrevented) window.keysLeftToBrowser.push(event.code);
    });
  });
  await game.press("ArrowDown", "Space", "Space");
  await page.keyboard.down("ArrowDown");
  await page.keyboard.down("ArrowDown");
  await game.catchUp();
  expect(await page.evaluate(() => [scrollY, window.keysLeftToBrowser])).toEqual([0, []]);
});

test("the browser's own keys are neither swallowed nor obeyed", async ({ game, page }) => {
  await game.press("Space");
  await game.step();
  await page.evaluate(() => {
    window.swallowed = [];
    addEventListener("keydown", (event) => {
      if (event.defaultPrevented) window.swallowed.push(event.code);
      // Having seen that the game let it by, keep it from reloading or closing this page.
      event.preventDefault();
    });
  });
  await game.press("Tab", "F5", "F11", "Control+r", "Control+w", "Meta+s", "Alt+ArrowUp");
  expect(await page.evaluate(() => window.swallowed)).toEqual([]);
  expect(await game.step()).toMatchObject({ phase: "playing", step: 2, heading: "right" });
});

test("arrows in a selector reached by Tab choose, and do not steer", async ({ game }) => {
  await game.button("Restart").focus();
  await game.press("Tab", "ArrowDown", "ArrowDown");
  await expect(game.selector("Size")).toBeFocused();
  await game.expectState({ phase: "ready", width: 24 });
});

test("after a click on a button, Space pauses and arrows steer", async ({ game }) => {
  await game.click("Restart");
  await game.press("Space");
  await game.expectState({ phase: "playing" });
  await game.click("Restart", "Start");
  await game.press("ArrowUp");
  expect((await game.step()).heading).toBe("up");
  await game.press("Space");
  await game.expectState({ phase: "paused", step: 1 });
});

test("after a size is chosen with the mouse, Space starts and arrows steer", async ({ game }) => {
  await game.selector("Size").click();
  await game.press("ArrowDown", "Enter");
  await game.expectState({ phase: "ready", width: 20 });
  await game.press("Space", "ArrowDown");
  expect(await game.step()).toMatchObject({ phase: "playing", width: 20, heading: "down" });
});

test("after a panel is opened and closed with the mouse, Space starts", async ({ game, page }) => {
  await game.openPanel("modes");
  await game.press("ArrowUp");
  await game.closePanel();
  await game.expectState({ phase: "ready" });
  await game.press("Space");
  await game.expectState({ phase: "playing" });
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a turn made while paused is dropped, and one in the warning is kept", async ({ game }) => {
  await game.press("Space", "p", "ArrowUp", "Space");
  expect((await game.step()).heading).toBe("right");
  await game.press("p", "Space", "ArrowDown");
  expect((await game.step()).heading).toBe("down");
});

test("the result stays through the keys pressed in the scramble of a crash", async ({ game }) => {
  await game.crash();
  for (const key of ["ArrowUp", "Space", "ArrowLeft", "Enter", "Space", "Space"]) {
    await game.press(key);
    await game.pass(200);
  }
  await expect(game.result).toBeVisible();
  await game.pass(1000);
  await game.press("ArrowUp");
  await expect(game.result).toBeVisible();
  await game.press("Space");
  await game.expectState({ phase: "ready" });
});
