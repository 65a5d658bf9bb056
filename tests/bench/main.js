// Runs every measure, or those named with --only, and prints a Markdown table.
import { parseArgs } from "node:util";
import { core, tours } from "./core.js";
import { daily } from "./daily.js";
import { idle, pictures, planning, slowPhone, software, turbo } from "./frames.js";
import { launch, row } from "./harness.js";
import { keys, keysElsewhere, scripts, stepTimes } from "./input.js";
import { journey, solving } from "./journey.js";
import { loading, memory } from "./loading.js";
import { replays, saving, storedRecords } from "./runs.js";
import { matches, versus } from "./versus.js";
import { answers, levelLinks, painting } from "./workshop.js";

const measures = {
  core,
  tours,
  solving,
  matches,
  pictures,
  slowPhone,
  software,
  idle,
  planning,
  turbo,
  journey,
  daily,
  versus,
  painting,
  answers,
  levelLinks,
  keys,
  keysElsewhere,
  stepTimes,
  scripts,
  replays,
  saving,
  storedRecords,
  loading,
  memory,
};

const { values } = parseArgs({ options: { only: { type: "string" } } });
const names = values.only?.split(",") ?? Object.keys(measures);
if (!names.every((name) => name in measures)) {
  console.error(`--only takes any of: ${Object.keys(measures).join(",")}`);
  process.exit(2);
}

const browser = await launch();
row("Measure", "Result");
console.log("|---|---|");
for (const name of names) await measures[name](browser);
await browser.close();
