import { once } from "node:events";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./support/chromium.js";
import { expect, test, watchForProblems } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { installHandClock } from "./support/hand-clock.js";
import { desk } from "./support/screens.js";

const board = "?seed=1&size=10x10&speed=100&edges=wrap";

async function playPastFood(game) {
  await game.open(board);
  await game.eat(2);
  return game.step(2);
}

test("a reload offers the run exactly where it was, until it has ended", async ({ game }) => {
  const left = await playPastFood(game);
  await game.reload();
  expect(await game.pass(2000)).toEqual({ ...left, phase: "paused" });
  await game.press("Space");
  await game.finishRun(1);
  await game.reload();
  await game.expectState({ phase: "ready" });
  await expect(game.best).toHaveText("3");
});

test("so does a new tab after this one is closed", async ({ game, page, otherTab }) => {
  const left = await playPastFood(game);
  await Promise.all([once(page, "close"), page.close({ runBeforeUnload: true })]);
  await otherTab.open();
  expect(await otherTab.state()).toEqual({ ...left, phase: "paused" });
});

test("an address for another game gets that game, and the run waits", async ({ game }) => {
  const left = await playPastFood(game);
  await game.open("?size=20x20");
  await game.expectState({ phase: "ready", width: 20 });
  await game.open();
  await game.expectState({ ...left, phase: "paused" });
});

test("a killed browser comes back no earlier than the last food", async ({
  site,
  problems,
}, info) => {
  async function launch() {
    const options = { ...chromiumOptions(), ...desk };
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), options);
    watchForProblems(context, problems);
    await context.addInitScript(installHandClock);
    return new Game(context.pages()[0], site.url);
  }

  const before = await launch();
  await before.open(board);
  const fed = await before.eat(2);
  await before.untilSaved();
  const context = before.page.context();
  const browser = await context.browser().newBrowserCDPSession();
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const closed = once(context, "close");
  // Playwright starts the browser as the leader of a process group, so none of it can save more.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  const after = await launch();
  await after.open();
  const resumed = await after.state();
  await after.page.context().close();
  expect(resumed).toEqual({ ...fed, phase: "paused" });
});
