import { provideSharing } from "./support/devices.js";
import { expect, publicHome, test } from "./support/fixtures.js";
import { verify } from "./support/verify.js";

const board = "?seed=1&size=10x10&speed=100";

const sharedSoFar = (page) => page.evaluate(() => window.shared);

test.beforeEach(({ page }) => page.addInitScript(provideSharing));

test("a hosted game shares a link, by clipboard, share sheet or file", async ({ hosted, page }) => {
  await hosted.open(board);
  const end = await hosted.finishRun(2);
  const link = await hosted.link();
  expect(link).toMatch(RegExp(`^${publicHome}#run=[\\w-]+$`));

  await hosted.click("Share", "Copy link", "Send");
  await expect(hosted.notices).toHaveText("Copied.");
  expect(await sharedSoFar(page)).toEqual([
    { copied: link },
    { text: "Snake: Score 2. Can you beat it?", url: link },
  ]);
  expect((await hosted.download("Save file")).text.trim()).toBe(link);

  await hosted.open(link);
  await hosted.click("Watch", "Skip to the end");
  expect(await hosted.state()).toEqual(end);
});

test("on localhost it offers the code and the file, which opens by a drop", async ({ game }) => {
  await game.open(board);
  const end = await game.finishRun(2);
  const code = await game.code();
  const file = await game.inPanel("share", async (panel) => {
    await expect(panel).toContainText("works only on this device");
    await game.click("Copy code");
    return game.download("Save file");
  });
  expect(await sharedSoFar(game.page)).toEqual([{ copied: code }]);

  await game.press("r");
  await game.dropFile(file.path);
  await game.click("Watch", "Skip to the end");
  expect(await game.state()).toEqual(end);
});

test("a refused clipboard is explained, and the text is there to copy", async ({ game, page }) => {
  await game.open(board);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await game.finishRun(1);
  await game.click("Share", "Copy code");
  await expect(game.notices).toHaveText(/refused to copy/);
  await expect(page.locator("#share-text")).toHaveValue(/^S1/);
});

async function sendFailingWith(name, game) {
  await game.open(board);
  await game.page.evaluate((own) => {
    navigator.share = () => Promise.reject(new DOMException("", own));
  }, name);
  await game.finishRun(1);
  await game.click("Share", "Send");
}

test("a refused share is copied instead, and says so", async ({ hosted, page }) => {
  await sendFailingWith("NotAllowedError", hosted);
  await expect(hosted.notices).toHaveText(/copied instead/);
  expect(await sharedSoFar(page)).toEqual([{ copied: await hosted.link() }]);
});

test("a share sheet that the player closes does nothing", async ({ hosted, page }) => {
  await sendFailingWith("AbortError", hosted);
  expect(await sharedSoFar(page)).toEqual([]);
  await expect(hosted.notices).toHaveCount(0);
});

test("a run too long for chat apps is offered as a file", async ({ hosted, page }) => {
  await hosted.open("?seed=1&size=100x100&speed=20&edges=wrap&twists=zen");
  // A turn on every step makes the code grow fastest.
  await page.evaluate(() => {
    window.snake.onStep(({ heading }) => window.snake.turn(heading === "up" ? "right" : "up"));
  });
  await hosted.press("Space");
  while ((await hosted.link()).length <= 2000) await hosted.pass(20_000);
  await hosted.click("Pause", "Give up", "Share");
  await expect(page.getByText("too long for chat apps")).toBeVisible();
  await expect(hosted.button("Copy link")).toBeHidden();
  expect((await hosted.download("Save file")).text.trim()).toBe(await hosted.link());
});

test("the native tool gets the same result from a link made here", async ({ game }) => {
  await game.open("?seed=5&size=12x10&speed=100&maze=box&food=3&twists=bricks&points=5");
  await game.eat(3);
  const { score, step, end, body } = await game.crash();
  const link = await game.link();
  const settings = { width: 12, height: 10, maze: "box", twists: ["bricks"] };
  const expected = { score, steps: step, end, length: body.length, assisted: false, settings };
  expect(verify(link)).toMatchObject(expected);
  expect(verify("-", link)).toMatchObject(expected);
});
