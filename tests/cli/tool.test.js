import assert from "node:assert/strict";
import { closeSync, openSync } from "node:fs";
import { test } from "node:test";
import { assertRefused, outputOf, sharedCode } from "./snake.js";

test("it gives its version, and help for itself and each command", () => {
  assert.match(outputOf(["--version"]), /^snake \d+\.\d+\.\d+\n$/);
  for (const flag of ["--help", "-h"]) {
    assert.match(outputOf([flag]), /verify.*autopilot/s);
    assert.match(outputOf(["verify", flag]), /standard\s+input/);
    assert.match(outputOf(["autopilot", flag]), /--games.*--preset.*--size.*--twists/s);
  }
});

test("a missing or unknown command is bad usage", () => {
  assertRefused([], 2, /snake --help/);
  assertRefused(["slither"], 2, /slither/);
});

test("it fails when its output cannot be written", () => {
  const readOnly = openSync("/dev/null", "r");
  for (const words of [
    ["--version"],
    ["--help"],
    ["verify", sharedCode],
    ["autopilot", "--size=6x6"],
    // It must stop at the first line, for these games would take days.
    ["autopilot", "--size=6x6", "--trace", "--games=4000000000"],
  ]) {
    assertRefused(words, 1, /cannot write the output/, { stdio: ["ignore", readOnly, "pipe"] });
  }
  closeSync(readOnly);
});
