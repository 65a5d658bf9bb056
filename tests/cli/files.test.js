// Files as other programs save them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, outputOf, sharedCode } from "./snake.js";

const floor = (rows) => "......\n".repeat(rows);
const level = `name: 直走 🐍\no>.*.@\n${floor(5)}`;
const maze = `##....\n${floor(5)}`;

const asNotepadSaves = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");

test("every command reads UTF-16, in either byte order, as it does UTF-8", () => {
  for (const [words, text] of [
    [["solve", "-"], level],
    [["tour", "-"], maze],
    [["autopilot", "--trace", "--maze-file", "-"], maze],
    [["verify", "-"], `${sharedCode}\n`],
  ]) {
    const expected = outputOf(words, { input: text });
    for (const input of [asNotepadSaves(text), asNotepadSaves(text).swap16()]) {
      assert.equal(outputOf(words, { input }), expected);
    }
  }
});

test("UTF-16 that is cut off or too long is refused, and its errors have their place", () => {
  for (const [input, cause] of [
    [asNotepadSaves(level).subarray(0, -1), /cannot read this UTF-16/],
    [asNotepadSaves(level.padEnd(2 ** 23)), /too long/],
    [asNotepadSaves("par: few"), /line 1, column 6: par must be/],
  ]) {
    assertRefused(["solve", "-"], 1, cause, { input });
  }
});

test("--maze-file decides the board, and must be a maze", () => {
  const words = ["autopilot", "--trace", "--size=9x9", "--maze-file", "-"];
  const { width, walls } = JSON.parse(outputOf(words, { input: maze }));
  assert.deepEqual([width, walls.join(" ")], [6, "0,0 1,0"]);
  assertRefused(words, 2, /only floor and walls/, { input: level });
});
