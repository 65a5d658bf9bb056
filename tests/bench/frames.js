// What a picture costs, beside the floor and other pages.
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import {
  desk,
  expectPhase,
  fixed,
  laptop,
  launch,
  median,
  newPage,
  openFloor,
  openGame,
  percentile,
  phone,
  resumeGame,
  row,
  runCode,
  watch,
} from "./harness.js";

// A page of unknown make: the last choice in each selector, its first button, then round in a square.
async function playPeer(browser, file) {
  // A random start beside a wall would end its game at once, so its dice begin in the middle.
  const page = await newPage(browser, desk, () => {
    let roll = 0.5;
    Math.random = () => {
      roll = (roll + 0.0618) % 1;
      return roll;
    };
  });
  await page.goto(`${pathToFileURL(file)}`);
  for (const select of await page.locator("select").all()) {
    await select.selectOption({ index: (await select.locator("option").count()) - 1 });
  }
  await page.evaluate(() => {
    const turns = [
      ["ArrowDown", 40, "S"],
      ["ArrowLeft", 37, "A"],
      ["ArrowUp", 38, "W"],
      ["ArrowRight", 39, "D"],
    ];
    const press = (key, code, keyCode) => {
      for (const type of ["keydown", "keyup"])
        document.body.dispatchEvent(new KeyboardEvent(type, { key, code, keyCode, bubbles: true }));
    };
    let ticks = 0;
    probe.onPicture = () => {
      const [arrow, arrowCode, letter] = turns[Math.floor(ticks++ / 2) % 4];
      press(arrow, arrow, arrowCode);
      press(letter.toLowerCase(), `Key${letter}`, letter.charCodeAt(0));
    };
  });
  await page.locator("button").first().click();
  return page;
}

async function msPerPicture(page) {
  await watch(page, 2); // lets the compilers warm up
  const samples = [];
  while (samples.length < 3) samples.push((await watch(page, 2)).msPerPicture);
  if (!samples.every(Number.isFinite)) throw new Error(`${page.url()} stopped drawing`);
  return median(samples);
}

export async function pictures(browser, peers) {
  const beside = async (page, measure, target) => {
    const ours = await msPerPicture(page);
    await expectPhase(page, "playing");
    const floorPage = await openFloor(browser, desk, page);
    const floor = await msPerPicture(floorPage);
    await floorPage.context().close();
    row(measure, `${fixed(ours)} ms, ${fixed(ours / floor)}x the floor's ${fixed(floor)}`, target);
    return ours;
  };

  const short = await openGame(browser, desk, "size=60x29&speed=40&edges=wrap&seed=1");
  await short.keyboard.press("Space");
  const ours = await beside(short, "CPU a picture, 60x29 at 40 ms, short snake", "1.25x");
  for (const file of peers) {
    const page = await playPeer(browser, file);
    const theirs = await msPerPicture(page);
    await page.context().close();
    row(
      `The same for ${basename(file)}, at its largest and fastest`,
      `${fixed(theirs)} ms; ours is ${fixed(ours / theirs)}x that`,
      "0.5x",
    );
  }

  for (const [size, length, target] of [
    ["60x29", 1566, "1.6x"],
    ["100x100", 9000, "3x"],
  ]) {
    const code = runCode(`size=${size}&speed=40`, { length });
    const page = await resumeGame(browser, desk, `${code};${code}`);
    await page.locator("#autopilot").click();
    await beside(
      page,
      `The same on ${size}, 90% full, with a ghost, effects and the autopilot`,
      target,
    );
  }
}

export async function slowPhone(browser) {
  const minuteOn = async (page) => {
    await page.cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const { pictures: frames, longTasks } = await watch(page, 60);
    const gaps = frames.slice(1).map(({ start }, index) => start - frames[index].start);
    const work = frames.map(({ start, end }) => end - start);
    return `${longTasks.length} tasks over 50 ms; 99th percentile ${fixed(percentile(work, 0.99), 1)} ms of work and ${fixed(percentile(gaps, 0.99), 1)} ms between frames; ${Math.max(0, 3600 - frames.length)} of 3,600 dropped`;
  };
  const page = await openGame(browser, phone, "speed=150&seed=1");
  await page.locator("#autopilot").tap();
  await watch(page, 2);
  row("A minute on a 390x844 phone, CPU slowed 4x", await minuteOn(page), "no task over 50 ms");
  await expectPhase(page, "playing");
  const floor = await openFloor(browser, phone, page);
  row("The same for the floor", await minuteOn(floor));
  await floor.context().close();
}

export async function software() {
  const browser = await launch("--disable-3d-apis");
  const page = await resumeGame(browser, laptop, runCode("speed=150", { length: 60 }));
  await page.locator("#autopilot").click();
  await watch(page, 1);
  const { rate, msPerPicture: cost } = await watch(page, 5);
  await browser.close();
  row(
    "Software renderer, default board, length 60",
    `${fixed(rate, 0)} frames a second, ${fixed(cost)} ms each`,
    "60",
  );
}

export async function idle(browser) {
  const page = await openGame(browser, laptop, "");
  const costs = [];
  const measure = async (target, phase) => {
    await target.waitForFunction((wanted) => snake.state().phase === wanted, phase);
    await watch(target, 3);
    const { msPerSecond, rate } = await watch(target, 4);
    costs.push(`${fixed(msPerSecond)} ms (${fixed(rate, 0)} frames)`);
  };
  await measure(page, "ready");
  for (const key of ["Space", "Space"]) await page.keyboard.press(key);
  await measure(page, "paused");
  await page.keyboard.press("Space");
  await measure(page, "over");
  await page.locator(".pick[value=retro]").dispatchEvent("click");
  await measure(page, "ready");
  await page.context().close();
  row(
    "Idle CPU a second: ready, paused, over, blinking",
    costs.join(", "),
    "3 ms; only the blinks",
  );
}

export async function planning(browser) {
  for (const [size, length, target] of [
    ["60x29", 870, "4 ms"],
    ["100x100", 9000, "a frame"],
  ]) {
    const page = await resumeGame(browser, laptop, runCode(`size=${size}&speed=40`, { length }));
    await page.locator("#autopilot").click();
    await page.selectOption("#difficulty", "custom");
    await page.fill("#custom-interval", "20");
    await page.keyboard.press("Enter");
    await page.locator("#pause").click();
    const before = await page.evaluate(() => snake.state().score);
    const { pictures: frames } = await watch(page, 20);
    const meals = (await page.evaluate(() => snake.state().score)) - before;
    await page.context().close();
    const slowest = Math.max(...frames.map(({ start, end }) => end - start));
    row(
      `Slowest whole frame under the autopilot, ${size} from length ${length}, at 20 ms`,
      `${fixed(slowest, 1)} ms, over ${meals} meals`,
      target,
    );
  }
}

export async function turbo(browser) {
  const page = await openGame(browser, laptop, "preset=pocket&size=30x30&seed=1");
  await page.locator("#autopilot").click();
  await watch(page, 0.1); // leaves loading out of the count
  await page.selectOption("#pilot-pace", "turbo");
  const start = performance.now();
  await page.locator("#result-card").waitFor({ timeout: 120_000 });
  const seconds = (performance.now() - start) / 1000;
  const { frames, longTasks } = await page.evaluate(() => ({
    frames: probe.pictures.length,
    longTasks: probe.longTasks.length,
  }));
  await page.context().close();
  row(
    "Turbo fills 30x30",
    `${fixed(seconds, 1)} s, at ${fixed(frames / seconds, 0)} frames a second; ${longTasks} tasks over 50 ms`,
    "20 s",
  );
}
