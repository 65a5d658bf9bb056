// The same short visits in Chromium, Firefox and WebKit. They leave screenshots to look at.
import { test as base, expect } from "../support/fixtures.js";
import { firstSolution } from "../support/routes.js";
import { verify } from "../support/verify.js";
import { bendText, longWayRound } from "../support/workshop.js";
import { engines } from "./engines.js";
import { addScripts, visit } from "./visitor.js";

/** Read in the same task as it is drawn, since a WebGL canvas keeps nothing for later. */
function coloursInNextFrame() {
  window.handClock.frame(0);
  const pen = document.createElement("canvas").getContext("2d");
  pen.drawImage(document.querySelector("#canvas"), 0, 0, 150, 150);
  return new Set(new Uint32Array(pen.getImageData(0, 0, 150, 150).data.buffer)).size;
}

for (const [name, withPage] of Object.entries(engines)) {
  const test = base.extend({ player: ({ ownSite }, use) => visit(withPage, ownSite, use) });

  test(`${name}: start, steer, eat, pause, reload, crash, open a shared run`, async ({
    player,
    friendsRun,
  }, info) => {
    // The same board and the same keys as the friend's run, which was played in Chromium.
    await player.open(friendsRun.settings);
    expect(await player.state()).toEqual(friendsRun.start);
    await player.press("ArrowRight");
    await player.expectState({ phase: "playing" });
    const fed = await player.eat(3);
    expect(await player.page.evaluate(coloursInNextFrame)).toBeGreaterThan(4);
    await player.press("p");
    expect(await player.pass(1000)).toEqual({ ...fed, phase: "paused" });

    await player.reload();
    expect(await player.state()).toEqual({ ...fed, phase: "paused" });
    expect(await player.crash()).toEqual(friendsRun.end);
    await player.expectText("result-cause", "You hit a wall");
    expect(await player.link()).toBe(player.home + friendsRun.fragment);
    await player.pass(1000);
    await player.photograph(info.outputPath(`${name}.png`));

    await player.reload();
    await player.expectState({ phase: "ready" });
    await player.expectText("best", String(friendsRun.end.score));

    await player.open(friendsRun.fragment);
    await player.use("#watch-challenge");
    expect(await player.step(friendsRun.end.step)).toEqual(friendsRun.end);
  });

  test(`${name}: a match with a friend and a rival plays as it does natively`, async ({
    player,
  }, info) => {
    await player.open("?snakes=you,you,normal&size=10x8&speed=100&seed=1&lang=en");
    await player.press("w", "ArrowUp");
    const ended = await player.finishRound();
    await player.photograph(info.outputPath(`${name}-versus.png`));
    await player.reload();
    expect(await player.state()).toEqual({ ...ended, phase: "paused" });
    await player.press("b");
    const { step } = await player.finishMatch();

    const verdict = verify(await player.link());
    expect(verdict.steps).toBe(step);
    await player.expectText("result-score", verdict.rounds.join("–"));
  });

  test(`${name}: finish a Journey level, then send a level and finish that`, async ({
    player,
  }, info) => {
    const { page } = player;
    await player.open("?level=1&lang=en");
    expect((await player.follow(firstSolution())).end).toBe("won");
    await player.reload();
    await player.expectText("journey-note", "★ 2");

    await player.use("#workshop-tile", "[data-opens=new-level]");
    await page.evaluate((text) => {
      document.getElementById("level-text").value = text;
    }, bendText);
    await player.use("#level-form [type=submit]");
    await player.pass(1000);
    const [par] = (await player.textOf("verdict-text")).match(/\d+/);
    await player.photograph(info.outputPath(`${name}-workshop.png`));
    await player.use("[data-opens=share-level]");
    const code = await page.evaluate(() => document.getElementById("level-link").value);

    await player.open(`?lang=en#level=${code}`);
    expect((await player.follow(longWayRound)).end).toBe("won");
    await player.pass(2000);
    await player.expectText("result-cause", `${longWayRound.length} moves; par is ${par}`);
  });

  test(`${name}: choose by keyboard, play, export, clear, import`, async ({ player }) => {
    await player.open("?seed=1&lang=en");
    await player.focus("#restart");
    await player.press("Tab", "ArrowDown");
    await player.expectState({ phase: "ready", width: 20 });
    await player.expectText("prompt", "Press Esc, then an arrow key to play");
    await player.press("Escape");
    await player.eat(2);
    await player.crash();

    await player.use("[data-opens=more]", "[data-opens=records]", "#export");
    await player.use("#clear-records", "#question-yes");
    await player.expectText("boards", "");
    await player.use("#import");
    await player.expectText("notices", expect.stringContaining("Records read: 1."));
    await player.reload();
    await player.expectText("best", "2");
  });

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

      addScripts(ownSite, () => Object.assign(window, { isNew: 1 }));
      await expect.poll(() => onVisit(() => window.isNew)).toBe(1);

      ownSite.intercept("/games/snake/", (response) =>
        response.writeHead(301, { location: site.url }).end(),
      );
      await expect.poll(() => onVisit(() => location.href)).toBe(site.url);
    });
  });
}
