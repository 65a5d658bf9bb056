// Runs every measure, or those named with --only, and prints a Markdown table.
import { parseArgs } from "node:util";
import { core } from "./core.js";
import { idle, pictures, planning, slowPhone, software, turbo } from "./frames.js";
import { launch, row } from "./harness.js";
import { keys, scripts, stepTimes } from "./input.js";
import { loading, memory } from "./loading.js";
import { replays, saving, storedRecords } from "./runs.js";

const measures = {
  core,
  pictures,
  slowPhone,
  software,
  idle,
  planning,
  turbo,
  keys,
  stepTimes,
  scripts,
  replays,
  saving,
  storedRecords,
  loading,
  memory,
};

const { values, positionals } = parseArgs({
  options: { only: { type: "string" } },
  allowPositionals: true,
});
const names = values.only?.split(",") ?? Object.keys(measures);
if (!names.every((name) => name in measures)) {
  console.error(`--only takes any of: ${Object.keys(measures).join(",")}`);
  process.exit(2);
}

const browser = await launch();
row("Measure", "Result", "Target");
console.log("|---|---|---|");
for (const name of names) await measures[name](browser, positionals);
await browser.close();
