// Opening pages, and the probes and sums that every measure shares.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";

export const gameFile = "dist/index.html";
export const desk = { viewport: { width: 1920, height: 1080 } };
export const laptop = { viewport: { width: 1280, height: 720 } };
export const phone = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => percentile(values, 0.5);
export const fixed = (value, digits = 2) => value.toFixed(digits);
export const slowest = (frames) => Math.max(...frames.map(({ start, end }) => end - start));
export const row = (measure, result) => console.log(`| ${measure} | ${result} |`);

export function launch(...args) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-background-networking", "--enable-unsafe-swiftshader", ...args],
  });
}

// Runs in the page. A picture is an animation frame.
function installProbe() {
  const probe = { pictures: [], longTasks: [], onPicture() {} };
  window.probe = probe;
  const { requestAnimationFrame: schedule } = window;
  window.requestAnimationFrame = (draw) =>
    schedule((time) => {
      const start = performance.now();
      draw(time);
      probe.pictures.push({ start, end: performance.now() });
      probe.onPicture();
    });
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const made = await instantiate(...parts);
    probe.memory = Object.values((made.instance ?? made).exports).find(
      (part) => part instanceof WebAssembly.Memory,
    );
    return made;
  };
  new PerformanceObserver((list) => probe.longTasks.push(...list.getEntries())).observe({
    type: "longtask",
  });
}

export async function newPage(browser, device, prepare, argument) {
  const page = await (await browser.newContext(device)).newPage();
  await page.addInitScript(installProbe);
  if (prepare) await page.addInitScript(prepare, argument);
  page.cdp = await page.context().newCDPSession(page);
  return page;
}

export async function openGame(browser, device, query, prepare, argument) {
  const page = await newPage(browser, device, prepare, argument);
  await page.goto(`${pathToFileURL(gameFile)}?${query}`);
  await page.waitForFunction(() => window.snake && document.getElementById("checking").hidden);
  return page;
}

export function resumeGame(browser, device, save) {
  return openGame(
    browser,
    device,
    "",
    (text) => localStorage.setItem("snake.unfinished.1.A", text),
    save,
  );
}

/** Presses a control wherever it is, so that no panel is opened in the middle of a measure. */
export const press = (page, id) =>
  page.evaluate((name) => document.getElementById(name).click(), id);

// A canvas of the same pixels as the game's, which is only cleared. It closes the game's page.
export async function openFloor(browser, device, gamePage) {
  const { width, height, style } = await gamePage.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const canvas = document.getElementById("canvas");
    return {
      width: canvas.width,
      height: canvas.height,
      style: `max-width:${canvas.clientWidth}px;max-height:${canvas.clientHeight}px`,
    };
  });
  await gamePage.context().close();
  writeFileSync(
    "build/web/bench_floor.html",
    `<meta name="viewport" content="width=device-width"><canvas id="canvas" width="${width}" height="${height}" style="${style}"></canvas>
    <script>var Module = { canvas: document.getElementById("canvas") }</script><script src="bench_floor.js"></script>`,
  );
  const page = await newPage(browser, device);
  await page.goto(`${pathToFileURL("build/web/bench_floor.html")}`);
  await page.waitForFunction(() => probe.pictures.length > 0);
  return page;
}

/** The main thread's CPU time while the work is done. */
export async function cpuMsDuring(page, work) {
  await page.cdp.send("Performance.disable");
  await page.cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuMs = async () => {
    const { metrics } = await page.cdp.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const before = await cpuMs();
  await work();
  return (await cpuMs()) - before;
}

/** Main-thread CPU, and the pictures and long tasks, over that many seconds. */
export async function watch(page, seconds) {
  await page.evaluate(() => Object.assign(probe, { pictures: [], longTasks: [] }) && 0);
  const spentMs = await cpuMsDuring(page, () => sleep(seconds * 1000));
  const seen = await page.evaluate(() => ({
    pictures: probe.pictures,
    longTasks: probe.longTasks.map((task) => task.duration),
  }));
  return {
    ...seen,
    msPerSecond: spentMs / seconds,
    msPerPicture: spentMs / seen.pictures.length,
    rate: seen.pictures.length / seconds,
  };
}

async function msPerPicture(page) {
  await watch(page, 2); // lets the compilers warm up
  const samples = [];
  while (samples.length < 3) samples.push((await watch(page, 2)).msPerPicture);
  if (!samples.every(Number.isFinite)) throw new Error(`${page.url()} stopped drawing`);
  return median(samples);
}

/** Prints what a picture costs on a desk-sized page that plays on for ten seconds, and closes it. */
export async function pictureRow(browser, page, measure, phase = "playing") {
  const ours = await msPerPicture(page);
  await expectPhase(page, phase);
  const floorPage = await openFloor(browser, desk, page);
  const floor = await msPerPicture(floorPage);
  await floorPage.context().close();
  row(measure, `${fixed(ours)} ms, ${fixed(ours / floor)}x the floor's ${fixed(floor)}`);
}

/** The mean cost of one of window.snake's functions. */
export const msPerCall = (page, name) =>
  page.evaluate((call) => {
    const start = performance.now();
    for (let again = 0; again < 50; again++) snake[call]();
    return (performance.now() - start) / 50;
  }, name);

/** The native tool's lines of JSON, and its processor time. */
export function tool(words, input = "") {
  const timed = 'TIMEFORMAT="%3U %3S"; time build/native/snake "$@"';
  const { status, stdout, stderr } = spawnSync("bash", ["--norc", "-c", timed, "snake", ...words], {
    input,
    encoding: "utf8",
    maxBuffer: 1e8,
    env: { LC_ALL: "C" },
  });
  if (status !== 0) throw new Error(`snake ${words.join(" ")} failed: ${stderr}`);
  const [user, system] = stderr.split(" ").map(Number);
  const lines = stdout.trim().split("\n");
  return { answers: lines.map((line) => JSON.parse(line)), ms: 1000 * (user + system) };
}

/** Level text for square boards that nothing was tuned to, the same on every run. */
export function scatteredBoards({ count, side, walls, food = 0 }) {
  let roll = side;
  const board = () => {
    const cells = [...(food > 0 ? "oo>." : "").padEnd(side * side, ".")];
    for (const letter of "#".repeat(walls) + "*".repeat(food)) {
      roll = (roll * 48_271) % 2_147_483_647;
      cells[side + (roll % (cells.length - side))] = letter;
    }
    return cells.join("").replace(RegExp(`.{${side}}`, "g"), "$&\n");
  };
  return Array.from({ length: count }, board).join("---\n");
}

export async function expectPhase(page, phase) {
  const found = await page.evaluate(() => snake.state().phase);
  if (found !== phase) throw new Error(`The game was ${found}, not ${phase}: the measure is void`);
}

/** The code of an autopilot's run. Long ones take minutes to make, so they are kept. */
export function runCode(settings, { length = 10_000, steps = 60e6 }) {
  const file = `build/bench/${settings.replace(/\W/g, "-")}-${length}-${steps}.txt`;
  if (!existsSync(file)) {
    console.error(`==> Making ${file} (once)`);
    writeFileSync(
      file,
      execFileSync("build/native/bench_runs", [settings, length, steps], { maxBuffer: 1e7 }),
    );
  }
  return readFileSync(file, "utf8").trim();
}
