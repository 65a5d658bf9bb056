// One short visit, the same in Chromium, Firefox and WebKit. Each leaves a screenshot to look at.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { chromiumOptions } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { installHandClock } from "../support/hand-clock.js";
import { findProgram } from "../support/paths.js";
import { Player } from "../support/player.js";
import { firstSolution } from "../support/routes.js";
import { verify } from "../support/verify.js";
import { bendText, longWayRound } from "../support/workshop.js";
import { withWebKit } from "./webkit.js";

const viewport = { width: 900, height: 680 };

async function withPageOf(browser, use) {
  try {
    await use(await browser.newPage({ viewport, serviceWorkers: "allow" }));
  } finally {
    await browser.close();
  }
}

const engines = {
  Chromium: async (use) => withPageOf(await chromium.launch(chromiumOptions()), use),
  async Firefox(use) {
    const executablePath = process.env.FIREFOX || findProgram("firefox-esr", "firefox");
    const options = { browser: "firefox", executablePath, defaultViewport: viewport };
    await withPageOf(await puppeteer.launch(options), use);
  },
  WebKit: (use) => withWebKit(viewport, use),
};

// In sessionStorage, so that the list outlasts the reload.
function noteErrors() {
  const note = (error) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`;
  };
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  console.error = note;
}

/** No driver works all three file dialogs, so the file last saved is the one next chosen. */
function keepFilesInPage() {
  const chosen = new DataTransfer();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    chosen.items.add(new File([blob], "saved.txt"));
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = () => undefined;
  HTMLInputElement.prototype.click = function choose() {
    this.files = chosen.files;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  };
}

/** WebDriver cannot run a script ahead of a page's own, so these go into the test's copy. */
function addScripts(file, ...scripts) {
  const tags = scripts.map((script) => `<script>(${script})()</script>`).join("");
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace("<title", (title) => tags + title),
  );
}

/** Read in the same task as it is drawn, since a WebGL canvas keeps nothing for later. */
function coloursInNextFrame() {
  window.handClock.frame(0);
  const pen = document.createElement("canvas").getContext("2d");
  pen.drawImage(document.querySelector("#canvas"), 0, 0, 150, 150);
  return new Set(new Uint32Array(pen.getImageData(0, 0, 150, 150).data.buffer)).size;
}

for (const [name, withPage] of Object.entries(engines)) {
  test(`${name}: start, steer, eat, pause, reload, crash, open a shared run`, async ({
    ownSite,
    friendsRun,
  }, info) => {
    addScripts(join(ownSite.gameFolder, "index.html"), installHandClock, noteErrors);
    await withPage(async (page) => {
      const player = new Player(page, ownSite.gameUrl);
      const textOf = (id) => page.evaluate((own) => document.getElementById(own).textContent, id);

      // The same board and the same keys as the friend's run, which was played in Chromium.
      await player.open(friendsRun.settings);
      expect(await player.state()).toEqual(friendsRun.start);
      await player.press("ArrowRight");
      await player.expectState({ phase: "playing" });
      const fed = await player.eat(3);
      expect(await page.evaluate(coloursInNextFrame)).toBeGreaterThan(4);
      await player.press("p");
      expect(await player.pass(1000)).toEqual({ ...fed, phase: "paused" });

      await player.reload();
      expect(await player.state()).toEqual({ ...fed, phase: "paused" });
      expect(await player.crash()).toEqual(friendsRun.end);
      expect(await textOf("result-cause")).toBe("You hit a wall");
      expect(await player.link()).toBe(ownSite.gameUrl + friendsRun.fragment);
      await player.pass(1000);
      await player.catchUp();
      await page.screenshot({ path: info.outputPath(`${name}.png`) });

      await player.reload();
      await player.expectState({ phase: "ready" });
      expect(await textOf("best")).toBe(String(friendsRun.end.score));

      await player.open(friendsRun.fragment);
      await page.evaluate(() => document.querySelector("#watch-challenge").focus());
      await player.press("Enter");
      expect(await player.step(friendsRun.end.step)).toEqual(friendsRun.end);
      expect(await page.evaluate(() => sessionStorage.errors ?? "")).toBe("");
    });
  });

  test(`${name}: a match with a friend and a rival plays as it does natively`, async ({
    ownSite,
  }, info) => {
    addScripts(join(ownSite.gameFolder, "index.html"), installHandClock, noteErrors);
    await withPage(async (page) => {
      const player = new Player(page, ownSite.gameUrl);
      const textOf = (id) => page.evaluate((own) => document.getElementById(own).textContent, id);

      await player.open("?snakes=you,you,normal&size=10x8&speed=100&seed=1&lang=en");
      await player.press("w", "ArrowUp");
      const ended = await player.finishRound();
      await player.catchUp();
      await page.screenshot({ path: info.outputPath(`${name}-versus.png`) });
      await player.reload();
      expect(await player.state()).toEqual({ ...ended, phase: "paused" });
      await player.press("b");
      const { step } = await player.finishMatch();

      const verdict = verify(await player.link());
      expect(verdict.steps).toBe(step);
      expect(await textOf("result-score")).toBe(verdict.rounds.join("–"));
      expect(await page.evaluate(() => sessionStorage.errors ?? "")).toBe("");
    });
  });

  test(`${name}: finish a Journey level, then send a level and finish that`, async ({
    ownSite,
  }, info) => {
    addScripts(join(ownSite.gameFolder, "index.html"), installHandClock, noteErrors);
    await withPage(async (page) => {
      const player = new Player(page, ownSite.gameUrl);
      const textOf = (id) => page.evaluate((own) => document.getElementById(own).textContent, id);
      const use = async (selector) => {
        await page.evaluate((own) => document.querySelector(own).focus(), selector);
        await player.press("Enter");
        await player.catchUp();
      };

      await player.open("?level=1&lang=en");
      expect((await player.follow(firstSolution())).end).toBe("won");
      await player.reload();
      expect(await textOf("journey-note")).toBe("★ 2");

      await use("#workshop-tile");
      await use("[data-opens=new-level]");
      await page.evaluate((text) => {
        document.getElementById("level-text").value = text;
      }, bendText);
      await use("#level-form [type=submit]");
      await player.pass(1000);
      const [par] = (await textOf("verdict-text")).match(/\d+/);
      await page.screenshot({ path: info.outputPath(`${name}-workshop.png`) });
      await use("[data-opens=share-level]");
      const shared = await page.evaluate(() => document.getElementById("level-link").value);

      await player.open(`?lang=en#level=${shared.replace(/.*#level=/, "")}`);
      expect((await player.follow(longWayRound)).end).toBe("won");
      await player.pass(2000);
      expect(await textOf("result-card")).toContain(`${longWayRound.length} moves; par is ${par}`);
      expect(await page.evaluate(() => sessionStorage.errors ?? "")).toBe("");
    });
  });

  test(`${name}: choose by keyboard, play, export, clear, import`, async ({ ownSite }) => {
    addScripts(
      join(ownSite.gameFolder, "index.html"),
      installHandClock,
      noteErrors,
      keepFilesInPage,
    );
    await withPage(async (page) => {
      const player = new Player(page, ownSite.gameUrl);
      const textOf = (id) => page.evaluate((own) => document.getElementById(own).textContent, id);
      const expectText = (id, text) => expect.poll(() => textOf(id)).toBe(text);
      const focus = (selector) =>
        page.evaluate((own) => document.querySelector(own).focus(), selector);
      const use = async (...selectors) => {
        for (const selector of selectors) {
          await focus(selector);
          await player.press("Enter");
          await player.catchUp();
        }
      };

      await player.open("?seed=1&lang=en");
      await focus("#restart");
      await player.press("Tab", "ArrowDown");
      await player.expectState({ phase: "ready", width: 20 });
      await expectText("prompt", "Press Esc, then an arrow key to play");
      await player.press("Escape");
      await player.eat(2);
      await player.crash();

      await use("[data-opens=more]", "[data-opens=records]", "#export");
      await use("#clear-records", "#question-yes");
      await expectText("boards", "");
      await use("#import");
      await expect.poll(() => textOf("notices")).toContain("Records read: 1.");
      await player.reload();
      await expectText("best", "2");
      expect(await page.evaluate(() => sessionStorage.errors ?? "")).toBe("");
    });
  });
}

for (const [name, withPage] of Object.entries(engines)) {
  test(`${name}: the service worker brings a new page, and follows a move`, async ({
    ownSite,
    site,
  }) => {
    await withPage(async (page) => {
      const onVisit = async (read) => {
        await page.goto(ownSite.gameUrl);
        return page.evaluate(read);
      };
      await page.goto(ownSite.gameUrl);
      await expect
        .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
        .toBe("activated");

      addScripts(join(ownSite.gameFolder, "index.html"), () => Object.assign(window, { isNew: 1 }));
      await expect.poll(() => onVisit(() => window.isNew)).toBe(1);

      ownSite.intercept("/games/snake/", (response) =>
        response.writeHead(301, { location: site.url }).end(),
      );
      await expect.poll(() => onVisit(() => location.href)).toBe(site.url);
    });
  });
}
