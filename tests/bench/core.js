// The rules and the computer players by themselves, and the native tool.
import { execFileSync } from "node:child_process";
import { fixed, median, row, runCode, scatteredBoards, tool } from "./harness.js";

export function core() {
  const native = JSON.parse(execFileSync("build/native/bench_core"));
  const wasm = JSON.parse(execFileSync(process.execPath, ["build/web/bench_core.cjs"]));
  const rates = ({ short, full }) =>
    `${fixed(short, 0)} and ${fixed(full, 0)} million (${fixed(short / full)}x)`;
  row("Steps a second at length 3 and on a 99% full 100x100, native", rates(native));
  row("The same in wasm", rates(wasm));
  row(
    "Slowest step with every twist, plus the slowest search for a brick's place, 100x100, wasm",
    `${fixed(wasm.twisted.slowestMs + wasm.bricks.slowestMs, 3)} ms`,
  );
  for (const [name, measure] of [
    ["planWide", "An autopilot's move, of its first 10,000 on 60x29"],
    ["planHuge", "The same on 100x100"],
    ["rivals", "A frame of three Hard rivals and a Normal at full speed, 21x15"],
    ["rivalsHuge", "The same on a twisted 100x100"],
    ["solving", "A slice of the solver's work, over the Journey"],
    ["dailyPar", "Finding a daily's par, over a year"],
  ]) {
    const { meanMs, slowestMs } = wasm[name];
    row(`${measure}, wasm`, `${fixed(meanMs)} ms; ${fixed(slowestMs)} at worst`);
  }

  const verifyMs = (steps) => {
    const input = runCode("size=100x100&speed=40", { steps });
    return fixed(median(Array.from({ length: 9 }, () => tool(["verify", "-"], input).ms)), 0);
  };
  row(
    "`snake verify`, 150,000 and 1,500,000 steps",
    `${verifyMs(150_000)} and ${verifyMs(1_500_000)} ms`,
  );
}

export function tours() {
  for (const boards of [
    { count: 2000, side: 15, walls: 8 },
    { count: 100, side: 100, walls: 30 },
  ]) {
    const { count, side, walls } = boards;
    const { answers, ms } = tool(["tour", "-"], scatteredBoards(boards));
    const tally = (verdict) => answers.filter(({ tour }) => tour === verdict).length;
    row(
      `\`snake tour\`, ${count} boards of ${side}x${side} with up to ${walls} scattered walls`,
      `${fixed(ms / count)} ms each; ${tally("found")} found, ${tally("unknown")} unknown`,
    );
  }
}
