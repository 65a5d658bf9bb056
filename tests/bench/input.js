// How soon a key shows, how evenly the snake steps, and what script calls cost.
import { fixed, laptop, median, msPerCall, openGame, resumeGame, row, runCode } from "./harness.js";

async function keyDelays(browser, speed) {
  const page = await openGame(browser, laptop, `size=30x30&edges=wrap&twists=zen&speed=${speed}`);
  await page.keyboard.press("Space");
  await page.evaluate(() =>
    addEventListener(
      "keydown",
      ({ timeStamp }) => Object.assign(probe, { keyAt: timeStamp, handledAt: performance.now() }),
      true,
    ),
  );
  const [toPicture, toTurn] = [[], []];
  for (let press = 0; press < 15; press++) {
    const [key, heading] = press % 2 ? ["ArrowRight", "right"] : ["ArrowUp", "up"];
    await page.evaluate((wanted) => {
      probe.turned = new Promise((resolve) => {
        const stop = snake.onStep((state) => {
          if (state.heading !== wanted) return;
          stop();
          resolve(performance.now());
        });
      });
    }, heading);
    await page.waitForTimeout(Math.random() * speed); // a player presses at any point in a step
    await page.keyboard.press(key);
    const delays = await page.evaluate(async () => {
      const turnedAt = await probe.turned;
      return [
        probe.pictures.find(({ start }) => start >= probe.handledAt).end - probe.keyAt,
        turnedAt - probe.keyAt,
      ];
    });
    toPicture.push(delays[0]);
    toTurn.push(delays[1]);
  }
  await page.context().close();
  return [median(toPicture), median(toTurn)];
}

export async function keys(browser) {
  const speeds = [800, 500, 300, 150, 100, 50, 40];
  const delays = [];
  for (const speed of speeds) delays.push(await keyDelays(browser, speed));
  const list = (which) => `${delays.map((pair) => fixed(pair[which], 0)).join(", ")} ms`;
  row(
    `Key to the picture with the head turned, median, at ${speeds.join(", ")} ms a step`,
    list(0),
  );
  row("Key to the turn itself", list(1));
}

export async function keysElsewhere(browser) {
  for (const [where, query] of [
    ["on a level", "level=1&speed=800"],
    ["step by step", "size=30x30&speed=step"],
    ["against three Hard rivals", "snakes=you,hard,hard,hard&size=60x29&seed=1"],
    ["in the Workshop", "play=workshop"],
  ]) {
    const page = await openGame(browser, laptop, query);
    await page.evaluate(() => {
      probe.delays = [];
      const note = ({ timeStamp }) => {
        probe.onPicture = () => {
          probe.delays.push(probe.pictures.at(-1).end - timeStamp);
          probe.onPicture = () => undefined;
        };
      };
      addEventListener("keydown", note, true);
    });
    await page.keyboard.press("ArrowRight");
    if (query.startsWith("snakes")) await page.waitForFunction(() => snake.state().step > 0);
    for (let press = 0; press < 15; press++) {
      await page.waitForTimeout(60 + Math.random() * 60);
      await page.keyboard.press(press % 2 ? "ArrowRight" : "ArrowDown");
    }
    const delays = await page.evaluate(() => probe.delays);
    await page.context().close();
    row(`Key to the next picture ${where}`, `${fixed(median(delays), 0)} ms`);
  }
}

// Stands in for screens of other rates: frames come when the measure says, with some jitter.
function takeOverFrames() {
  const waiting = [];
  let now = 0;
  performance.now = () => now;
  window.showFrameAt = (time) => {
    now = time;
    for (const draw of waiting.splice(0)) draw(now);
  };
  const real = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) => (window.snake ? waiting.push(draw) : real(draw));
}

export async function stepTimes(browser) {
  const errors = [];
  for (const hertz of [30, 60, 144]) {
    const page = await openGame(
      browser,
      { viewport: { width: 320, height: 568 } },
      "edges=wrap&speed=150&twists=zen",
      takeOverFrames,
    );
    await page.keyboard.press("Space");
    const meanMs = await page.evaluate((rate) => {
      const times = [];
      snake.onStep(() => times.push(performance.now()));
      for (let frame = 1; frame < 15 * rate; frame++)
        showFrameAt((frame * 1000) / rate + Math.random());
      return (times.at(-1) - times[0]) / (times.length - 1);
    }, hertz);
    errors.push(`${fixed((100 * Math.abs(meanMs - 150)) / 150)}%`);
    await page.context().close();
  }
  row("Error in the mean step time at 30, 60 and 144 Hz (simulated)", errors.join(", "));
}

export async function scripts(browser) {
  const costs = [];
  for (const [settings, length] of [
    ["speed=150", 60],
    ["size=100x100&speed=40", 9000],
  ]) {
    const page = await resumeGame(browser, laptop, runCode(settings, { length }));
    costs.push([await msPerCall(page, "state"), await msPerCall(page, "replayLink")]);
    await page.context().close();
  }
  for (const [index, name] of ["state()", "replayLink()"].entries()) {
    row(
      `\`${name}\` at length 60 and 9,000`,
      `${fixed(costs[0][index])} and ${fixed(costs[1][index])} ms`,
    );
  }
}
