// Opening, seeking, saving and storing runs.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import {
  cpuMsDuring,
  fixed,
  laptop,
  median,
  openGame,
  percentile,
  press,
  resumeGame,
  row,
  runCode,
} from "./harness.js";

// Runs in the page: from a paste until the game shows the replay or has refused it.
async function msToOpen(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  const start = performance.now();
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  while (!document.getElementById("checking").hidden) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

export async function replays(browser) {
  const results = [];
  for (const steps of [150_000, 1_500_000]) {
    const code = runCode("size=100x100&speed=40", { steps });
    const [opens, seeks] = [[], []];
    while (opens.length < 5) {
      const page = await openGame(browser, laptop, "");
      opens.push(await page.evaluate(msToOpen, code));
      await page.click("#watch-challenge");
      seeks.push(
        ...(await page.evaluate((last) => {
          const scrubber = document.getElementById("scrubber");
          return Array.from({ length: 40 }, () => {
            const step = Math.floor(Math.random() * last);
            const start = performance.now();
            scrubber.value = step;
            scrubber.dispatchEvent(new Event("input"));
            const spent = performance.now() - start;
            if (snake.state().step !== step) throw new Error("The seek missed");
            return spent;
          });
        }, steps)),
      );
      await page.context().close();
    }
    results.push({ open: median(opens), seek: percentile(seeks, 0.99) });
  }
  const [short, long] = results;
  row(
    "Opening a run of 150,000 and 1,500,000 steps",
    `${fixed(short.open, 0)} and ${fixed(long.open, 0)} ms (${fixed(long.open / short.open, 1)}x)`,
  );
  row("Seeking in them, 99th percentile", `${fixed(short.seek, 1)} and ${fixed(long.seek, 1)} ms`);

  const page = await openGame(browser, laptop, "");
  const refusals = [];
  for (const size of [5_999_999, 6_000_001]) {
    refusals.push(fixed(await page.evaluate(`(${msToOpen})("S1".padEnd(${size}, "x"))`), 0));
  }
  await page.context().close();
  row("Refusing nonsense just under and just over the 6 MB limit", `${refusals.join(" and ")} ms`);
}

// Runs in the page. Leaving it makes the same save as a meal does, and pauses too. A long run goes on
// until a save has had to write a new page of turns, which is the dearest kind.
async function timeSaves(isLong) {
  const pages = () => Object.keys(localStorage).filter((key) => key.includes(".turns.")).length;
  const times = [];
  for (let needsPage = isLong; times.length < 60 || needsPage; ) {
    document.getElementById("start").click();
    for (const { step } = snake.state(); snake.state().step === step; )
      await new Promise(requestAnimationFrame);
    const before = pages();
    const start = performance.now();
    dispatchEvent(new Event("blur"));
    await Promise.resolve(); // the journal's copy is made next
    times.push(performance.now() - start);
    if (pages() > before) needsPage = false;
  }
  return times;
}

export async function saving(browser) {
  for (const [run, settings, until] of [
    ["a short run", "speed=150", { length: 60 }],
    ["150,000 steps", "size=100x100&speed=40", { steps: 150_000 }],
    ["1,500,000 steps", "size=100x100&speed=40", { steps: 1_500_000 }],
    ["a 90% full 100x100", "size=100x100&speed=40", { length: 9000 }],
  ]) {
    const isLong = until.length !== 60;
    const page = await resumeGame(browser, laptop, runCode(settings, until));
    await press(page, "autopilot");
    await page.selectOption("#pilot-pace", isLong ? "turbo" : "4");
    await press(page, "pause");
    const times = await page.evaluate(timeSaves, isLong);
    await page.context().close();
    row(
      `A save with its pause, ${run}`,
      `${fixed(median(times), 1)} ms; ${fixed(Math.max(...times), 1)} at worst, of ${times.length}`,
    );
  }
}

async function importRow(browser, kind) {
  const file = execFileSync("build/native/bench_records", [kind], { maxBuffer: 1e7 });
  const path = `build/bench/${kind}.txt`;
  writeFileSync(path, file);
  const page = await openGame(browser, laptop, "");
  const timed = async (work) => {
    const start = performance.now();
    await work();
    return fixed(performance.now() - start, 0);
  };
  const reload = async () => {
    await page.reload();
    await page.waitForFunction(() => window.snake);
  };
  const emptyMs = await timed(reload);
  let importCpuMs;
  const importMs = await timed(async () => {
    importCpuMs = await cpuMsDuring(page, async () => {
      await page.setInputFiles("#records-file", path);
      await page.waitForFunction(() => document.getElementById("notices").textContent !== "");
    });
  });
  const stored = await page.evaluate(() => localStorage.length);
  if (stored < 5000) throw new Error(`Only ${stored} ${kind} were stored: the measure is void`);
  const fullMs = await timed(reload);
  const restartMs = await page.evaluate(() => {
    const start = performance.now();
    document.getElementById("restart").click();
    return performance.now() - start;
  });
  await page.context().close();
  row(
    `5,000 ${kind} (${fixed(file.length / 1e6, 1)} MB), ten times a keen player's`,
    `import ${importMs} ms (${fixed(importCpuMs, 0)} of CPU); reload ${fullMs} ms against ${emptyMs} with none; Restart ${fixed(restartMs, 1)} ms`,
  );
}

// A keen player has fifty combinations of settings, each with a full top ten.
export async function storedRecords(browser) {
  for (const kind of ["runs", "matches"]) await importRow(browser, kind);
}
