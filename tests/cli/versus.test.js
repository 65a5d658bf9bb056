import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, jsonLinesOf, outputOf } from "./snake.js";

const wordsOf = (flags) => ["versus", ...flags.split(" ")];
const versus = (flags) => outputOf(wordsOf(flags));
const roundsOf = (flags) => jsonLinesOf(versus(`${flags} --trace`));

test("the table counts the traced rounds, with standard errors", () => {
  const flags = "--snakes Normal,easy,easy --games 40 --seed 5";
  const rounds = roundsOf(flags);
  assert.deepEqual(Object.keys(rounds[0]), ["winner", "steps"]);
  const table = versus(flags).replace(/ +/g, " ");
  assert.match(table, /^Settings: size=21x15&.*speed=150&.*food=3/);
  for (const [seat, label] of [
    [0, "0 normal"],
    [2, "2 easy"],
    [null, " drawn"],
  ]) {
    const wins = rounds.filter(({ winner }) => winner === seat).length;
    const error = 100 * Math.sqrt(((wins / 40) * (1 - wins / 40)) / 40);
    assert.ok(
      table.includes(`${label} ${wins} ${(2.5 * wins).toFixed(1)}% ${error.toFixed(1)}%`),
      table,
    );
  }
});

test("rounds come in seed order, whatever the threads", () => {
  const flags = "--snakes hard,easy --size 10x10 --edges wrap --twists keys";
  const alone = roundsOf(`${flags} --games 8 --threads 1`);
  assert.deepEqual(roundsOf(`${flags} --games 8 --threads 3`), alone);
  assert.deepEqual(roundsOf(`${flags} --games 1 --seed 6`), [alone[5]]);
  assert.ok(new Set(alone.map(({ steps }) => steps)).size > 1);
});

test("bad usage says what is allowed", () => {
  for (const [flags, cause] of [
    ["--snakes hard", /--snakes cannot be "hard"; allowed: two to four of easy, normal, hard, bot/],
    ["--snakes you,hard", /two to four/],
    ["--snakes hard,expert", /two to four/],
    ["--snakes easy,easy,easy,easy,easy", /two to four/],
    ["--snakes hard,bot", /give --bot/],
    ["--snakes bot,bot,bot --bot a --bot b", /once for each/],
    ["--snakes hard,easy --bot a", /--bot needs a seat/],
    ["--twists fog", /fog cannot be played in Versus: it would hide/],
    ["--speed step", /step by step/],
    ["--goal 25", /no goal/],
    ["--bot-timeout 0", /allowed: 1 – /],
  ]) {
    assertRefused(wordsOf(flags), 2, cause);
  }
});
