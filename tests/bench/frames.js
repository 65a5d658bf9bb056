// What a picture costs, beside the floor.
import {
  desk,
  expectPhase,
  fixed,
  laptop,
  launch,
  openFloor,
  openGame,
  percentile,
  phone,
  pictureRow,
  press,
  resumeGame,
  row,
  runCode,
  slowest,
  watch,
} from "./harness.js";

export async function pictures(browser) {
  const short = await openGame(browser, desk, "size=60x29&speed=40&edges=wrap&seed=1");
  await short.keyboard.press("Space");
  await pictureRow(browser, short, "CPU a picture, 60x29 at 40 ms, short snake");

  for (const [size, length] of [
    ["60x29", 1566],
    ["100x100", 9000],
  ]) {
    const code = runCode(`size=${size}&speed=40`, { length });
    const page = await resumeGame(browser, desk, `${code};${code}`);
    await press(page, "autopilot");
    const measure = `The same on ${size}, 90% full, with a ghost, effects and the autopilot`;
    await pictureRow(browser, page, measure);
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
  await press(page, "autopilot");
  const pixelRatio = () =>
    page.locator("#canvas").evaluate(({ width, clientWidth }) => width / clientWidth);
  await watch(page, 2);
  row(
    "A minute on a 390x844 phone at pixel ratio 3, CPU slowed 4x",
    `${await minuteOn(page)}; it ends at ratio ${fixed(await pixelRatio(), 1)}`,
  );
  await expectPhase(page, "playing");
  const floor = await openFloor(browser, phone, page);
  row("The same for the floor, at that last size", await minuteOn(floor));
  await floor.context().close();
}

export async function software() {
  const browser = await launch("--disable-3d-apis");
  const page = await resumeGame(browser, laptop, runCode("speed=150", { length: 60 }));
  await press(page, "autopilot");
  await watch(page, 1);
  const { rate, msPerPicture: cost } = await watch(page, 5);
  await browser.close();
  row(
    "Software renderer, default board, length 60",
    `${fixed(rate, 0)} frames a second, ${fixed(cost)} ms each`,
  );
}

export async function idle(browser) {
  for (const [query, measure] of [
    ["", "Idle CPU a second: ready, paused, over"],
    ["blink=on", "The same with blinking food"],
    ["level=36", "The same on a Journey level"],
  ]) {
    const page = await openGame(browser, laptop, query);
    const costs = [];
    for (const [phase, keys] of [
      ["ready", []],
      ["paused", ["Space", "Space"]],
      ["over", ["Space"]],
    ]) {
      for (const key of keys) await page.keyboard.press(key);
      await page.waitForFunction((wanted) => snake.state().phase === wanted, phase);
      await watch(page, 3);
      costs.push(fixed((await watch(page, 8)).msPerSecond));
    }
    await page.context().close();
    row(measure, `${costs.join(", ")} ms`);
  }

  const costs = [];
  for (const [query, opener] of [["play=versus"], ["play=workshop"], ["", "journey-tile"]]) {
    const page = await openGame(browser, laptop, query);
    if (opener) await press(page, opener);
    await watch(page, 3);
    costs.push(fixed((await watch(page, 8)).msPerSecond));
    await page.context().close();
  }
  row("The same before a match, in the Workshop and on the map", `${costs.join(", ")} ms`);
}

export async function planning(browser) {
  for (const [size, length] of [
    ["60x29", 870],
    ["100x100", 9000],
  ]) {
    const page = await resumeGame(browser, laptop, runCode(`size=${size}&speed=40`, { length }));
    await press(page, "autopilot");
    await page.selectOption("#difficulty", "custom");
    await page.fill("#custom-interval", "20");
    await page.keyboard.press("Enter");
    await press(page, "resume");
    await expectPhase(page, "playing");
    const before = await page.evaluate(() => snake.state().score);
    const { pictures: frames } = await watch(page, 20);
    const meals = (await page.evaluate(() => snake.state().score)) - before;
    await page.context().close();
    row(
      `Slowest whole frame under the autopilot, ${size} from length ${length}, at 20 ms`,
      `${fixed(slowest(frames), 1)} ms, over ${meals} meals`,
    );
  }
}

export async function turbo(browser) {
  const page = await openGame(browser, laptop, "preset=pocket&size=30x30&seed=1");
  await press(page, "autopilot");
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
  );
}
