// Opening, seeking, saving and storing runs.
import { execFileSync } from "node:child_process";
import {
  cpuMsDuring,
  fixed,
  laptop,
  median,
  openGame,
  percentile,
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
    "100 ms; 10x",
  );
  row(
    "Seeking in them, 99th percentile",
    `${fixed(short.seek, 1)} and ${fixed(long.seek, 1)} ms`,
    "a frame",
  );

  const page = await openGame(browser, laptop, "");
  const refusals = [];
  for (const size of [5_999_999, 6_000_001]) {
    refusals.push(fixed(await page.evaluate(`(${msToOpen})("S1".padEnd(${size}, "x"))`), 0));
  }
  await page.context().close();
  row(
    "Refusing nonsense just under and just over the 6 MB limit",
    `${refusals.join(" and ")} ms`,
    "100 ms",
  );
}

// Runs in the page. Leaving it makes the same save as a meal does.
async function saveOften(times) {
  const key = Object.keys(localStorage).find((name) => name.startsWith("snake.run."));
  const before = localStorage.getItem(key);
  for (let saves = 0; saves < times; saves++) {
    dispatchEvent(new Event("blur"));
    await Promise.resolve(); // the journal's copy is made next
  }
  if (localStorage.getItem(key) === before) throw new Error("Nothing was saved");
}

export async function saving(browser) {
  const savesInARow = 20;
  const costs = [];
  for (const [settings, until] of [
    ["speed=150", { length: 60 }],
    ["size=100x100&speed=40", { steps: 150_000 }],
    ["size=100x100&speed=40", { steps: 1_500_000 }],
    ["size=100x100&speed=40", { length: 9000 }],
  ]) {
    const page = await resumeGame(browser, laptop, runCode(settings, until));
    const msEach = async () =>
      (await cpuMsDuring(page, () => page.evaluate(saveOften, savesInARow))) / savesInARow;
    costs.push(fixed(median([await msEach(), await msEach(), await msEach()]), 1));
    await page.context().close();
  }
  row(
    "CPU a save: a short run; 150,000 and 1,500,000 steps; a 90% full 100x100",
    `${costs.join(", ")} ms`,
    "4 ms",
  );
}

// A keen player: fifty combinations of settings, each with a full top ten.
export async function storedRecords(browser) {
  const file = execFileSync("build/native/bench_records", ["500"], { maxBuffer: 1e7 });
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
      await page.setInputFiles("#records-file", {
        name: "records.txt",
        mimeType: "text/plain",
        buffer: file,
      });
      await page.waitForFunction(
        () => document.getElementById("notices").textContent.includes("top tens: 5000"),
        null,
        { timeout: 120_000 },
      );
    });
  });
  const fullMs = await timed(reload);
  const restartMs = await page.evaluate(() => {
    const start = performance.now();
    document.getElementById("restart").click();
    return performance.now() - start;
  });
  await page.context().close();
  row(
    `5,000 records (${fixed(file.length / 1e6, 1)} MB), ten times a keen player's`,
    `import ${importMs} ms (${fixed(importCpuMs, 0)} of CPU); reload ${fullMs} ms against ${emptyMs} with none; Restart ${fixed(restartMs, 1)} ms`,
    "import in 1 s",
  );
}
