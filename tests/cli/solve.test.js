import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, solutionsOf } from "./snake.js";

const floor = (rows) => "......\n".repeat(rows);

test("each level in a file gets a line, with its fewest moves", () => {
  const input = `name: 直走 "on"\no>.*.@\n${floor(5)}---\no>...*\n${floor(4)}....#*\n`;
  assert.deepEqual(solutionsOf(["-"], input), [
    { name: '直走 "on"', solved: true, moves: "RRRR", least: true, impossible: false },
    { name: "", solved: true, moves: "RRRRDDDDD", least: true, impossible: false },
  ]);
});

test("a level that cannot be finished is said to be so, as is a maze", () => {
  const impossible = { name: "", solved: false, moves: "", least: false, impossible: true };
  const input = `o>...A\n${floor(3)}....##\n....#*\n---\n${floor(6)}`;
  assert.deepEqual(solutionsOf(["-"], input), [impossible, impossible]);
});

test("--golden goes out of its way for the golden food", () => {
  const input = `o>.*..\n......\n..g...\n${floor(3)}`;
  assert.equal(solutionsOf(["-"], input)[0].moves, "RR");
  assert.equal(solutionsOf(["--golden", "-"], input)[0].moves.length, 6);
});

test("bad text and bad usage are refused with the cause", () => {
  assertRefused(["solve", "-"], 1, /line 1, column 6: par must be/, { input: "par: few\n" });
  assertRefused(["solve", "no-such-level.txt"], 1, /cannot read no-such-level.txt/);
  assertRefused(["solve"], 2, /FILE or --journey is required/);
  assertRefused(["solve", "--journey", "-"], 2, /excludes/);
});
