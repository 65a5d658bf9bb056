import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { assertRefused, outputOf, program } from "./snake.js";

const wordsOf = (flags) => ["autopilot", ...flags.split(" ")];
const autopilot = (flags) => outputOf(wordsOf(flags));

// Tuning the autopilot changes these. They are what is printed between the settings and the time.
const pinned = {
  "--size 6x6 --games 20": "Wins: 20 of 20; Moves to fill: mean 164.5, standard error 2.3",
  "--size 10x10 --preset pocket --games 5 --seed 1000001":
    "Wins: 5 of 5; Moves to fill: mean 884.0, standard error 28.8",
  "--size=7x9 --edges=wrap --food=3 --games=4":
    "Wins: 4 of 4; Moves to fill: mean 230.5, standard error 11.2",
  "--maze rooms --size 10x10 --games 3":
    "Wins: 3 of 3; Moves to fill: mean 981.0, standard error 31.1",
  "--size 8x8 --twists portals,fog --games 3":
    "Wins: 0 of 3; Percent filled: mean 78.6, standard error 5.9",
};

for (const [flags, expected] of Object.entries(pinned)) {
  test(`${flags} plays the same everywhere`, () => {
    const lines = autopilot(flags).trim().replace(/ +/g, " ").split("\n");
    assert.equal(lines.slice(1, -1).join("; "), expected);
    assert.match(lines.at(-1), /^Time per move: \d+\.\d µs$/);
  });
}

test("settings are read as in an address: after the preset, and the last of a kind wins", () => {
  assert.equal(
    autopilot("--size 9x9 --size 6×7 --twists fog --twists= --preset Pocket --points 5").split(
      "\n",
    )[0],
    "Settings:       size=6x7&edges=wall&start=single&speed=accelerating&points=5&food=1&maze=none&twists=",
  );
});

test("a referee can play a trace through to a full board", () => {
  const { width, height, body, food, moves } = JSON.parse(autopilot("--size 6x6 --trace"));
  const offsets = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };
  for (const move of moves) {
    const [x, y] = body[0].map((part, axis) => part + offsets[move][axis]);
    const isHere = (cell) => cell[0] === x && cell[1] === y;
    if (isHere(food[0])) food.shift();
    else body.pop();
    assert.ok(x >= 0 && x < width && y >= 0 && y < height && !body.some(isHere));
    body.unshift([x, y]);
  }
  assert.deepEqual([moves.length, body.length, food.length], [146, 36, 0]);
});

test("a trace has the walls as they were at the end", () => {
  const wallsWith = (flags) => JSON.parse(autopilot(`--size 10x10 --trace${flags}`)).walls;
  assert.deepEqual(wallsWith(""), []);
  const maze = wallsWith(" --maze tunnel");
  assert.deepEqual([maze.length, maze[0]], [12, [2, 3]]);
  assert.ok(wallsWith(" --twists bricks").length >= 4);
});

const traces = "--size 6x6 --trace --games 12";

test("traces come in seed order, whatever the threads", () => {
  const alone = autopilot(`${traces} --threads 1`);
  assert.equal(autopilot(`${traces} --threads 5`), alone);
  assert.equal(autopilot("--size 6x6 --trace --seed 010"), `${alone.split("\n")[9]}\n`);
});

test("it plays on when no thread can start", { skip: process.platform !== "linux" }, () => {
  // Each thread would want a stack of more memory than the process may have.
  const limited = `ulimit -s 2000000 && ulimit -v 1000000 && exec "$@"`;
  const words = ["-c", limited, "sh", program, ...wordsOf(`${traces} --threads 4`)];
  assert.equal(execFileSync("sh", words, { encoding: "utf8" }), autopilot(traces));
});

test("bad usage says what is allowed", () => {
  for (const [flags, cause] of [
    ["--games 0", /--games cannot be "0"; allowed: 1 – /],
    ["--seed -1", /--seed cannot be "-1"/],
    ["--threads 1025", /allowed: 1 – 1024/],
    ["--edges soft", /--edges cannot be "soft"; allowed: wall, wrap/],
    ["--size 6x6 --maze box", /at least 10x10/],
    ["--size 6x6 --goal 100", /goal of at most \d+/],
    ["--seed 4294967295 --games 2", /past the last seed/],
    ["--theme dark", /--theme/],
    ["--games", /--games/],
  ]) {
    assertRefused(wordsOf(flags), 2, cause);
  }
});
