// A slow leak fills free room long before the memory grows, but it moves whatever is allocated next.
import { expect, test } from "./support/fixtures.js";
import { exposeWasmMemory } from "./support/wasm-memory.js";

/** Runs in the page, and compares with how its first call left the memory. */
function bytesChangedBy(laps) {
  const click = (...selectors) => {
    for (const selector of selectors) document.querySelector(selector).click();
  };
  const pass = (frames) => {
    for (let frame = 0; frame < frames; frame++) window.handClock.frame(100);
  };
  for (let lap = 0; lap < laps; lap++) {
    click("#restart", "#start");
    pass(14);
    if (window.snake.state().end !== "wall") throw new Error("The lap has lost its way");
    click("#watch");
    pass(2);
    click("#close-replay", "[data-opens=modes]", "#modes .closer", "#versus-tile");
    pass(5);
    click("#own-board", "#workshop-tile");
    pass(1);
    click("#close-workshop");
  }
  const words = new Uint32Array(window.wasmMemory.buffer);
  window.warmMemory ??= words.slice();
  return 4 * words.filter((word, at) => word !== window.warmMemory[at]).length;
}

test("once warm, laps of every screen bring the engine's memory back to how it was", async ({
  game,
  page,
}) => {
  await page.addInitScript(exposeWasmMemory);
  await game.open("?seed=1");
  await page.evaluate(bytesChangedBy, 60);
  // Clocks and counters make a few hundred.
  const allowed = 2000;
  // The allocator goes round a cycle of laps, whose length changes with the engine's code.
  let changed = await page.evaluate(bytesChangedBy, 12);
  for (let lap = 0; lap < 100 && changed >= allowed; lap++) {
    changed = await page.evaluate(bytesChangedBy, 1);
  }
  expect(changed).toBeLessThan(allowed);
});
