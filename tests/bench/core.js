// The rules and the autopilot by themselves, and the native tool.
import { execFileSync } from "node:child_process";
import { fixed, median, row, runCode } from "./harness.js";

export function core() {
  const native = JSON.parse(execFileSync("build/native/bench_core"));
  const wasm = JSON.parse(execFileSync(process.execPath, ["build/web/bench_core.cjs"]));
  const rates = ({ short, full }) =>
    `${fixed(short, 0)} and ${fixed(full, 0)} million (${fixed(short / full)}x)`;
  row(
    "Steps a second at length 3 and on a 99% full 100x100, native",
    rates(native),
    "50 million; 1.5x",
  );
  row("The same in wasm", rates(wasm), "1.5x");
  row(
    "Slowest step with every twist, plus the slowest search for a brick's place, 100x100, wasm",
    `${fixed(wasm.twistedMs, 3)} ms`,
    "1 ms",
  );
  row(
    "Slowest autopilot move of 60,000, 60x29 and 100x100, wasm",
    `${fixed(wasm.planWideMs)} and ${fixed(wasm.planHugeMs)} ms`,
    "4 ms; a frame",
  );

  const verifyMs = (steps) => {
    const input = runCode("size=100x100&speed=40", { steps });
    const times = Array.from({ length: 9 }, () => {
      const start = performance.now();
      execFileSync("build/native/snake", ["verify", "-"], { input });
      return performance.now() - start;
    });
    return fixed(median(times), 0);
  };
  row(
    "`snake verify`, 150,000 and 1,500,000 steps",
    `${verifyMs(150_000)} and ${verifyMs(1_500_000)} ms`,
  );
}
