import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { badCodes, mangledLinks, straightRun } from "../browser/support/run-codes.js";
import { assertRefused, sharedCode as code, outputOf } from "./snake.js";

const home = "https://snake.example/";

// As the first release printed it.
const result =
  '{"score":17,"steps":273,"end":"self","length":19,"timeMs":40950,"assisted":false,' +
  '"speedChanges":0,"seed":101,"settings":{"preset":"classic","width":15,"height":15,' +
  '"edges":"wall","start":"centre","speed":150,"points":1,"food":1,"maze":"none","twists":[]}}\n';

test("it reads a code from its argument, standard input or a file", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "snake-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "run.txt"), `${home}#run=${code}\n`);

  assert.equal(outputOf(["verify", code]), result);
  assert.equal(outputOf(["verify", "-"], { input: code }), result);
  assert.equal(outputOf(["verify", join(folder, "run.txt")]), result);
  assertRefused(["verify", folder], 1, /cannot read/);
});

test("it gives a match's rounds and winner", () => {
  const match =
    "S2AADadVIDCC0CI1QZohABgIAAAACAE3AbUKw0dLhOYUJK0ECijaKNDIoWy6IUICSMQckmYqGC2I0PGCCimhB5igjiT5CbCZzRBQgixMDxhbFCceEyCTlXQkWNZAmxUQMsuGCMJnGEEi0MCwjOOGEEGBPJdkOgkYgyYfyVBEYHxwQZwjiBgrGj8kIFh4JIXDCnQocERIpnFhgPDgwKZfDQsSUfIJDCiIYZSVfaP";
  const { rounds, winner, settings } = JSON.parse(outputOf(["verify", match]));
  assert.deepEqual([rounds, winner, settings.snakes], [[3, 0, 0], 0, "normal,easy,easy"]);
});

test("it finds the code in any text", () => {
  for (const text of [
    `Beat this: ${code}`,
    `我得了17分：${code}`,
    `[14:02] ${code}`,
    `[Sam, 14:02] ${code} [edited]`,
    `best run = 17, see ${home}#run=${code}`,
    `- ${code}`,
    ...Object.values(mangledLinks(home, code)),
  ]) {
    assert.equal(outputOf(["verify", text]), result, text);
  }
  assert.equal(outputOf(["verify", "--", `--> ${code}`]), result);
});

test("an unfinished run has no end, and other settings have no preset", () => {
  const { steps, end, settings } = JSON.parse(outputOf(["verify", straightRun(40, "wrap")]));
  assert.deepEqual([steps, end, settings.edges, settings.preset], [40, null, "wrap", null]);
});

test("a bad run is refused with its cause", () => {
  const causes = [/cut off/, /altered/, /newer/, /too long/, /legal game/, /not a run/];
  for (const [index, [bad]] of badCodes(code).entries()) {
    assertRefused(["verify", bad], 1, causes[index]);
  }
  assertRefused(["verify", `Beat this: S9${code.slice(2)}`], 1, /newer/);
  assertRefused(["verify", "-"], 1, /too large/, { input: code.padEnd(6_000_001) });
});

test("anything but one run is bad usage", () => {
  for (const words of [[], [""], ["--fast"], [code, code]]) {
    assertRefused(["verify", ...words], 2, /snake verify --help/);
  }
});
