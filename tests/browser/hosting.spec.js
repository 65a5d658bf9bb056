import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.js";
import { inCheckout } from "./support/paths.js";
import { expectBoardDrawn } from "./support/picture.js";
import { Player } from "./support/player.js";

test.use({ serviceWorkers: "allow" });

// Or the browser would ask the host for one, at a moment of its own choosing.
const noIcon = '<link rel="icon" href="data:,">';

const untilInstalled = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");

test("the file plays from a double-click", async ({ game }) => {
  await game.open(`${pathToFileURL(inCheckout("dist/index.html"))}?seed=1`);
  await expectBoardDrawn(game);
  await game.finishRun(1);
  await game.reload();
  await expect(game.best).toHaveText("1");
});

test("in a sub-folder it installs, and plays with the host gone", async ({ game, ownSite }) => {
  const { page } = game;
  await game.open(ownSite.gameUrl);
  await untilInstalled(page);

  const manifestUrl = await page.locator("link[rel=manifest]").evaluate((link) => link.href);
  const manifest = await (await fetch(manifestUrl)).json();
  expect(new URL(manifest.start_url, manifestUrl).href).toBe(ownSite.gameUrl);
  const linked = await page.locator("link").evaluateAll((links) => links.map(({ href }) => href));
  for (const file of [...linked, ...manifest.icons.map(({ src }) => src)]) {
    expect.soft((await fetch(new URL(file, manifestUrl))).status, file).toBe(200);
  }
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  ownSite.close();
  await game.open(`${ownSite.gameUrl}index.html?size=10x10`);
  expect(await game.eat()).toMatchObject({ width: 10, score: 1 });
});

test("a new version arrives on the next visit, never mid-run", async ({ game, page, ownSite }) => {
  const newVersion = page.locator("#new-version");
  await game.open(`${ownSite.gameUrl}?seed=1`);
  await untilInstalled(page);
  const { body } = await game.eat();

  appendFileSync(join(ownSite.gameFolder, "index.html"), '<template id="new-version"></template>');
  appendFileSync(join(ownSite.gameFolder, "service-worker.js"), "\n// a new version");
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const takenOver = new Promise((done) =>
      serviceWorker.addEventListener("controllerchange", done),
    );
    await (await serviceWorker.ready).update();
    await takenOver;
  });
  await game.catchUp();
  await game.expectState({ phase: "playing", body });
  await expect(newVersion).toHaveCount(0);

  await game.reload();
  await expect(newVersion).toHaveCount(1);
  await game.expectState({ phase: "paused", body });
});

test.describe("once it is installed", () => {
  test.beforeEach(async ({ game, ownSite }) => {
    await game.open(ownSite.gameUrl);
    await untilInstalled(game.page);
  });

  const answerWith = (site, status, headers) =>
    site.intercept("/games/snake/", (response) =>
      response
        .writeHead(status, { "content-type": "text/html", "cache-control": "no-store", ...headers })
        .end(`${noIcon}Not here`),
    );

  /** On a slow host the kept page is shown first, and the host's answer on the visit after. */
  const expectOnVisit = (page, url, check) =>
    expect(async () => {
      await page.goto(url);
      await check();
    }).toPass({ timeout: 60_000 });

  function expectNewPageToArrive(page, { gameFolder, gameUrl }) {
    appendFileSync(join(gameFolder, "index.html"), '<template id="new"></template>');
    return expectOnVisit(page, gameUrl, async () =>
      expect(await page.locator("#new").count()).toBe(1),
    );
  }

  test("a new page arrives even when the service worker is unchanged", ({ page, ownSite }) =>
    expectNewPageToArrive(page, ownSite));

  test("a game that has moved is followed to its new host", async ({ page, ownSite, site }) => {
    answerWith(ownSite, 301, { location: site.url });
    await expectOnVisit(page, ownSite.gameUrl, () => expect(page.url()).toBe(site.url));
  });

  for (const status of [404, 410]) {
    test.describe(`after a ${status}`, () => {
      test.use({ expectedProblem: RegExp(`^Console: .*a status of ${status}`) });

      test("the game is gone, offline too", async ({ page, ownSite }) => {
        answerWith(ownSite, status);
        await expectOnVisit(page, ownSite.gameUrl, async () =>
          expect(await page.content()).toContain("Not here"),
        );
        expect(await page.evaluate(() => caches.keys())).toEqual([]);
        ownSite.close();
        await expect(page.goto(ownSite.gameUrl)).rejects.toThrow("net::ERR_");
      });
    });
  }

  test("a failing host or a broken download gets the kept game", async ({ game, ownSite }) => {
    answerWith(ownSite, 503);
    await game.open(ownSite.gameUrl);
    ownSite.intercept("/games/snake/", (response) =>
      response.writeHead(200, { "content-length": 9000 }).write("<html>", () => response.destroy()),
    );
    await game.open(ownSite.gameUrl);
    expect(await game.eat()).toMatchObject({ score: 1 });
  });

  test("a new page arrives even when it cannot be stored", async ({ context, page, ownSite }) => {
    await context.serviceWorkers()[0].evaluate(() => {
      Cache.prototype.put = () => Promise.reject(new DOMException("", "QuotaExceededError"));
    });
    await expectNewPageToArrive(page, ownSite);
  });
});

test("a chat app finds a title, a line and a picture in the first kilobytes", async ({ site }) => {
  const head = (await (await fetch(site.url)).text()).slice(0, 4000);
  const tag = (name) => head.match(RegExp(`property="og:${name}" content="([^"]+)"`))[1];
  expect(tag("title")).toBe("Snake · 贪吃蛇");
  expect(tag("description")).toMatch(/race.*挑战/);
  const picture = await fetch(site.url + tag("image").split("/").at(-1));
  expect(picture.headers.get("content-type")).toBe("image/png");
});

test("it plays in another page's frame, and pauses on a click outside", async ({
  page,
  ownSite,
}) => {
  const frameTag = '<iframe src="games/snake/?seed=1" width="480" height="400"></iframe>';
  writeFileSync(join(ownSite.folder, "index.html"), `<!doctype html>${noIcon}${frameTag}<input>`);
  await page.goto(ownSite.url);
  const [, frame] = page.frames();
  const player = new Player({ evaluate: frame.evaluate.bind(frame), keyboard: page.keyboard });
  await player.loaded();
  await frame.locator("#stage").click();
  await player.eat();
  await page.locator("input").click();
  await player.expectState({ phase: "paused", score: 1 });
});

test.describe("with index.html alone", () => {
  test.use({ expectedProblem: /^Console: .*404/ });

  test("it plays", async ({ game, ownSite }) => {
    for (const name of readdirSync(ownSite.gameFolder)) {
      if (name !== "index.html") rmSync(join(ownSite.gameFolder, name));
    }
    await game.open(ownSite.gameUrl);
    await game.eat();
    await expect(game.notices).toHaveCount(0);
  });
});

test.describe("when the game cannot load", () => {
  test.use({ expectedProblem: /^Console: / });

  test("a download that was cut short gets a plain message", async ({ page, ownSite }) => {
    const file = join(ownSite.gameFolder, "index.html");
    writeFileSync(file, readFileSync(file).subarray(0, -5000));
    await page.goto(ownSite.gameUrl);
    await expect(page.getByText("The game could not load")).toBeVisible();
  });

  test("so does a browser without WebAssembly", async ({ game, page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(game.home);
    await expect(page.getByText("The game could not load")).toBeVisible();
    await expect(game.button("Start")).toBeDisabled();
  });
});

test("the page shows while the game loads, and takes keys harmlessly", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    const permission = new Promise((resolve) => {
      window.finishLoading = resolve;
    });
    WebAssembly.compile = (bytes) => permission.then(() => compile(bytes));
  });
  await page.goto(game.home);
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(game.button("Start")).toBeDisabled();
  await game.press("Space", "ArrowUp");
  await page.evaluate(() => window.finishLoading());
  await game.loaded();
  await game.expectState({ phase: "ready" });
  await expect(page.getByText("Loading…")).toBeHidden();
});
