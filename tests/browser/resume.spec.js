import { once } from "node:events";
import { chromium } from "@playwright/test";
import { cells } from "./support/cells.js";
import { chromiumOptions } from "./support/chromium.js";
import { expect, test, watchForProblems } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { installHandClock } from "./support/hand-clock.js";
import { desk } from "./support/screens.js";
import { dragMouse } from "./support/workshop.js";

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

/** Plays in a browser, kills it, and looks at what the next one finds. */
async function acrossAKill({ site, problems }, info, play, look) {
  async function launch() {
    const options = { ...chromiumOptions(), ...desk };
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), options);
    watchForProblems(context, problems);
    await context.addInitScript(installHandClock);
    const game = new Game(context.pages()[0], site.url);
    await game.open(board);
    return game;
  }

  const before = await launch();
  const played = await play(before);
  await before.untilSaved();
  const context = before.page.context();
  const browser = await context.browser().newBrowserCDPSession();
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const closed = once(context, "close");
  // Playwright starts the browser as the leader of a process group, so none of it can save more.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  const after = await launch();
  await look(after, played).finally(() => after.page.context().close());
}

test("a killed browser comes back no earlier than the last food", ({ site, problems }, info) =>
  acrossAKill(
    { site, problems },
    info,
    (game) => game.eat(2),
    (game, fed) => game.expectState({ ...fed, phase: "paused" }),
  ));

test("a killed browser keeps a record, a setting, and the end of the run", ({
  site,
  problems,
}, info) =>
  acrossAKill(
    { site, problems },
    info,
    (game) => game.press("m").then(() => game.finishRun(2)),
    async (game) => {
      await game.expectState({ phase: "ready" });
      await expect(game.chips).toContainText("Sound off");
      expect(await game.topScores()).toEqual([2]);
    },
  ));

test("a killed browser keeps the Workshop's last stroke", ({ site, problems }, info) =>
  acrossAKill(
    { site, problems },
    info,
    (game) => game.click("Workshop").then(() => dragMouse(game, cells("1,1 2,1"))),
    async (game) => {
      await game.click("Workshop");
      await game.expectState({
        walls: cells("1,1 2,1"),
      });
    },
  ));
