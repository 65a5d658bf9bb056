// Solves every level of the Journey, which only an optimised build does quickly.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inCheckout } from "../browser/support/paths.js";
import { outputOf, solutionsOf } from "./snake.js";

const folder = inCheckout("src/content/journey");
const levels = readdirSync(folder)
  .sort()
  .flatMap((file, world) =>
    readFileSync(`${folder}/${file}`, "utf8")
      .split("---\n")
      .map((text) => ({
        text,
        world,
        name: text.match(/^name: (.*)/m)[1],
        par: Number(text.match(/^par: (.*)/m)[1]),
      })),
  );

// For each world, its pieces: the letters to look for, and what a level has without each.
const without = (letters, replacement = ".") =>
  Object.fromEntries([...letters].map((letter) => [letter, replacement]));
const worldPieces = [
  [without("t")],
  [without("urdl", "*"), without("URDL")],
  [without("abcABC")],
  [{ $: ".", _: "*" }],
  [without("xX")],
  [without("m")],
];

// With no head, the mirror snake's body has to go too. It is the one on the right.
const withoutTwin = (row) => row.replace(/(?<=.{8})o/g, ".");

function redrawn(text, swaps) {
  const redraw = (row) =>
    (swaps.m ? withoutTwin(row) : row).replace(/./g, (letter) => swaps[letter] ?? letter);
  return text.replace(/^[^:\n]+$/gm, redraw);
}

test("every level's par is proved to be its fewest moves", () => {
  const found = solutionsOf(["--journey"]).map(({ name, moves, least }) => ({
    name,
    par: moves.length,
    least,
  }));
  assert.equal(found.length, 36);
  assert.deepEqual(
    found,
    levels.map(({ name, par }) => ({ name, par, least: true })),
  );
});

test("without its world's piece, a level has another best solution, or none is found", () => {
  for (const [index, { text, world, name, par }] of levels.entries()) {
    const variants = worldPieces[world].map((swaps) => redrawn(text, swaps));
    const changed = variants.filter((variant) => variant !== text);
    assert.equal(changed.length > 0, index >= 3, `${name} has its world's piece`);
    for (const variant of changed) {
      const [{ moves, solved, least }] = solutionsOf(["-"], variant);
      const isSettled = least || !solved || moves.length < par;
      assert.ok(isSettled && moves.length !== par, `${name} takes ${moves.length} without it`);
    }
  }
});

test("snake verify gives a level's run its stars", () => {
  const { end, steps, settings, stars } = JSON.parse(
    outputOf(["verify", "S2AAAbbGQOJQQ0CAzSWAAAAAAJzQC4RGiIRbNOZY"]),
  );
  assert.deepEqual(
    { end, steps, settings, stars },
    {
      end: "won",
      steps: 38,
      settings: { level: 1, width: 15, height: 11, edges: "wall", speed: "step" },
      stars: { finished: true, nearPar: true, golden: true },
    },
  );
});
