import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { inCheckout } from "../browser/support/paths.js";
import { jsonLinesOf, linesOf, outputOf, program, snake } from "./snake.js";

const manual = readFileSync(inCheckout("docs/bots.md"), "utf8");
const folder = mkdtempSync(join(tmpdir(), "snake-bots-"));
after(() => rmSync(folder, { recursive: true }));

const versus = (bot, flags) => ["versus", "--bot", bot, ...flags.split(" ")];
const goingUp = "while read state; do echo up; done";

test("the manual's bot plays as the manual says", () => {
  writeFileSync(join(folder, "bot.py"), manual.match(/```python\n(.*?)```/s)[1]);
  const [table, comparison] = linesOf(manual.match(/```sh\n(.*?)```/s)[1]).map((line) => {
    const words = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
    return outputOf(words.slice(1), { cwd: folder });
  });
  assert.ok(Number(table.match(/^1 +bot +(\d+)/m)[1]) >= 4, table);
  assert.match(comparison, /The bot\nWins: +0 of 20\nPercent filled: mean [2-5]\d\./);
  assert.match(comparison, /The autopilot\nWins: +20 of 20/);
});

test("a bot is sent the page's state from its own seat, and is started once a thread", () => {
  const logging = 'echo started >&2; while read state; do echo "$state" >&2; echo " UP "; done';
  const { stderr } = snake(
    versus(logging, "--snakes easy,bot --twists shells --games 3 --threads 1"),
  );
  const [started, ...lines] = linesOf(stderr);
  const states = lines.map((line) => JSON.parse(line));
  assert.deepEqual([started, states.filter(({ step }) => step === 0).length], ["started", 3]);

  const table = manual.slice(manual.indexOf("## State"), manual.indexOf("## A bot in any"));
  const documented = [...table.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, names]) =>
    names.match(/\w+/g),
  );
  const [first, second] = states;
  assert.deepEqual(Object.keys(first).sort(), documented.sort());
  assert.deepEqual([first.heading, first.body.join(" ")], ["left", "17,11 18,11 19,11"]);
  assert.deepEqual(
    first.rivals.map(({ body, heading }) => [heading, body[0]]),
    [["right", [3, 3]]],
  );
  assert.deepEqual(Object.keys(first.pieces[0]), ["kind", "cell", "mark", "facing"]);
  assert.deepEqual([second.step, second.heading, second.body[0]], [1, "up", [17, 10]]);
});

test("each bot's seat can have its own command", () => {
  const words = [
    ...versus(goingUp, "--snakes bot,bot --games 1 --trace"),
    "--bot",
    goingUp.replace("up", "left"),
  ];
  assert.deepEqual(JSON.parse(outputOf(words)), { winner: 1, steps: 4 });
});

test("a bot that fills the board is compared with the autopilot, seed by seed", () => {
  const alongALoop = `require("readline").createInterface(process.stdin).on("line", (line) => {
    const [x, y] = JSON.parse(line).body[0];
    const across = y % 2 ? (x === 1 && y < 5 ? "down" : "left") : x === 5 ? "down" : "right";
    console.log(x === 0 && y > 0 ? "up" : across);
  });`;
  writeFileSync(join(folder, "loop.cjs"), alongALoop);
  const flags = "--size 6x6 --start corner --games 4".split(" ");
  const text = outputOf(["autopilot", "--bot", `"${process.execPath}" loop.cjs`, ...flags], {
    cwd: folder,
  });
  const [bots, ours, extra] = [...text.matchAll(/mean ([\d.]+)/g)].map(([, mean]) => Number(mean));
  assert.match(text, /Both won: +4/);
  assert.ok(extra > 0 && Math.abs(bots - ours - extra) < 0.2, text);
});

// Each leaves a grandchild that holds standard error open, so the run ends only if that is killed.
const lingering = "sleep 600 >/dev/null & ";
for (const [deed, bot, cause] of [
  ["exits", "read state; echo up", /step 1 it exited/],
  ["is not there", "./no-such-bot", /step 0 it exited/],
  ["hangs", "read state; echo up; sleep 600", /step 1 it did not answer within 300 ms/],
  [
    "answers nonsense",
    "read state; printf 'north\\033\\n'; sleep 600",
    /answered "north\\u001b" instead/,
  ],
  ["floods lines", "yes up", /more than one line/],
  ["floods one line", "cat /dev/zero", /too long/],
]) {
  test(`a bot that ${deed} forfeits each game, fails the command, and leaves no process`, () => {
    const flags = "--snakes bot,easy --games 2 --threads 1 --bot-timeout 300 --trace";
    const { status, stdout, stderr, error } = snake(versus(lingering + bot, flags), {
      timeout: 30_000,
    });
    assert.deepEqual([status, error], [1, undefined]);
    assert.deepEqual(
      jsonLinesOf(stdout).map(({ winner }) => winner),
      [1, 1],
    );
    assert.match(stderr, /Seed 1: the bot in seat 0 loses.*Seed 2: the bot in seat 0 loses/s);
    assert.match(stderr, cause);
    assert.match(stderr, /snake versus: a bot forfeited 2 of 2 games\n$/);
  });
}

test("the others play on without a bot that forfeits, and bots that forfeit together draw", () => {
  const roundOf = (seats) =>
    JSON.parse(snake(versus("true", `--snakes ${seats} --games 1 --trace`)).stdout);
  assert.ok(roundOf("normal,bot,normal").steps > 10);
  assert.deepEqual(roundOf("bot,bot"), { winner: null, steps: 0 });
  const { status, stdout, stderr } = snake(["autopilot", "--size=6x6", "--bot", "true"]);
  assert.equal(status, 1);
  assert.match(stdout, /The bot\nWins: +0 of 1\nForfeited: +1\n/);
  assert.match(stderr, /^Seed 1: the bot loses; at step 0 it exited/);
});

test("one forfeit fails the command, after the whole table is printed", () => {
  const failingOnce = `test -e started || { touch started; exit; }; ${goingUp}`;
  const { status, stdout, stderr } = snake(
    versus(failingOnce, "--snakes bot,easy --games 3 --threads 1"),
    { cwd: folder },
  );
  assert.equal(status, 1);
  assert.match(stdout, /Rounds: +3\n.*\(forfeited 1\).*drawn/s);
  assert.match(stderr, /forfeited 1 of 3 games/);
});

for (const signal of ["SIGINT", "SIGKILL"]) {
  test(`${signal} leaves no process behind`, { timeout: 30_000 }, async () => {
    const bot = `${lingering}echo ready >&2; sleep 600`;
    const tool = spawn(program, versus(bot, "--games 1 --bot-timeout 600000"));
    await once(tool.stderr, "data");
    tool.kill(signal);
    assert.deepEqual(await once(tool, "close"), [null, signal]);
  });
}
