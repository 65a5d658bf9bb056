// Runs the built tool as a person would.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { inCheckout } from "../browser/support/paths.js";

export const program = inCheckout("build/native/snake");

/** Score 17, shared from the first release. */
export const sharedCode =
  "S1AABXYCAQwEulgAAAMoARIC1TOOTy4TiEXIhAmNIx4VYZkJiGYuOIbPqONYRGhk4oq4QYY0UQ2JyEedEHQSQU0FI5BEZAJOaOMb";

export function snake(words, options) {
  return spawnSync(program, words, { encoding: "utf8", timeout: 120_000, ...options });
}

export function outputOf(words, options) {
  const { status, stdout, stderr } = snake(words, options);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout;
}

export function assertRefused(words, exitCode, cause, options) {
  const { status, stdout, stderr } = snake(words, options);
  assert.equal(status, exitCode, `snake ${words.join(" ")}: ${stderr}`);
  assert.match(stderr, cause);
  assert.equal(stdout ?? "", "");
}

export const linesOf = (text) => text.trim().split("\n");
export const jsonLinesOf = (text) => linesOf(text).map((line) => JSON.parse(line));

export const solutionsOf = (words, input) => jsonLinesOf(outputOf(["solve", ...words], { input }));
