import { cpSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { Fingers } from "./fingers.js";
import { Game } from "./game.js";
import { installHandClock } from "./hand-clock.js";
import { inCheckout } from "./paths.js";
import { serve } from "./site.js";

export { expect };

/** An address that friends could use. Nothing is ever sent to it: see the `hosted` fixture. */
export const publicHome = "https://snake.example/";

function isOwnAddress(url) {
  return /^(data:|blob:|file:|http:\/\/127\.0\.0\.1:)/.test(url) || url.startsWith(publicHome);
}

/** Lists, as they happen, a context's errors and its requests to any other site. */
export function watchForProblems(context, problems) {
  context.on("weberror", (event) => problems.push(`Uncaught: ${event.error().stack}`));
  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`Console: ${message.text()}`);
  });
  context.on("dialog", (dialog) => {
    problems.push(`A browser ${dialog.type()}: ${dialog.message()}`);
    return dialog.dismiss();
  });
  context.on("request", (request) => {
    if (!isOwnAddress(request.url())) problems.push(`A request to ${request.url()}`);
  });
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const site = await serve(inCheckout("dist"));
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** A host of the test's own, with a copy of the game in games/snake/ that it may change. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  ownSite: async ({}, use, testInfo) => {
    const gameFolder = testInfo.outputPath("site", "games", "snake");
    cpSync(inCheckout("dist"), gameFolder, { recursive: true });
    const site = await serve(testInfo.outputPath("site"));
    await use({ ...site, gameFolder, gameUrl: `${site.url}games/snake/` });
    site.close();
  },

  /** A finished run of three food, played once with real keys. */
  friendsRun: [
    async ({ browser, site }, use) => {
      const page = await browser.newPage();
      await page.addInitScript(installHandClock);
      const friend = new Game(page, site.url);
      const settings = "?size=10x10&speed=100&seed=11&lang=en";
      await friend.open(settings);
      const start = await friend.state();
      await friend.eat(3);
      const end = await friend.crash();
      const code = await friend.code();
      await page.close();
      await use({ settings, start, end, code, fragment: `#run=${code}` });
    },
    { scope: "worker" },
  ],

  usesHandClock: [true, { option: true }],

  /** Any problem fails the test, unless the test causes it on purpose and says so here. */
  expectedProblem: [undefined, { option: true }],

  problems: async ({ expectedProblem }, use) => {
    const problems = [];
    await use(problems);
    expect(problems.filter((problem) => !expectedProblem?.test(problem))).toEqual([]);
  },

  context: async ({ context, problems, usesHandClock }, use) => {
    watchForProblems(context, problems);
    if (usesHandClock) await context.addInitScript(installHandClock);
    await use(context);
  },

  game: ({ page, site }, use) => use(new Game(page, site.url)),

  hosted: async ({ context, page }, use) => {
    await context.route(`${publicHome}**`, (route) =>
      route.fulfill({ path: inCheckout("dist", "index.html") }),
    );
    await use(new Game(page, publicHome));
  },

  otherTab: async ({ context, site }, use) => use(new Game(await context.newPage(), site.url)),

  fingers: async ({ context, page }, use) =>
    use(new Fingers(page, await context.newCDPSession(page))),
});
