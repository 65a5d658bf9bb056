import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, jsonLinesOf, outputOf } from "./snake.js";

const rows = (count, row) => `${row}\n`.repeat(count);
const verdictsOn = (input) => jsonLinesOf(outputOf(["tour", "-"], { input }));

test("each board in a file gets a line, with a loop through every free cell", () => {
  const [even, odd] = verdictsOn(`##....\n${rows(5, "......")}---\n${rows(7, ".......")}`);
  assert.deepEqual([even.tour, even.spare, even.reason], ["found", null, null]);
  assert.equal(new Set(even.cells.map(String)).size, 34);
  assert.equal(new Set([...odd.cells, odd.spare].map(String)).size, 49);
  for (const { cells } of [even, odd]) {
    for (const [place, [x, y]] of cells.entries()) {
      const [lastX, lastY] = cells.at(place - 1);
      assert.equal(Math.abs(x - lastX) + Math.abs(y - lastY), 1);
    }
  }
});

test("a board with no tour is given the reason, which its edges can change", () => {
  const grid = `.##...\n${rows(5, "......")}`;
  assert.deepEqual(verdictsOn(grid), [
    { tour: "none", cells: [], spare: null, reason: "[0,0] is a dead end" },
  ]);
  assert.equal(verdictsOn(`edges: wrap\n${grid}`)[0].tour, "found");
});

test("bad level text is refused with its line, column and cause", () => {
  const input = `${rows(6, "......")}---\n..?...\n`;
  assertRefused(["tour", "-"], 1, /line 8, column 3: unknown letter/, { input });
  assertRefused(["tour", "no-such-level.txt"], 1, /cannot read no-such-level.txt/);
  assertRefused(["tour"], 2, /FILE is required/);
});
