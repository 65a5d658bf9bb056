// A slow leak fills free room long before the memory grows, but it moves whatever is allocated next.
import { expect, test } from "./support/fixtures.js";
import { exposeWasmMemory } from "./support/wasm-memory.js";

/** Runs in the page, and compares with how its last call left the memory. */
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
  const before = window.lastMemory;
  window.lastMemory = new Uint32Array(window.wasmMemory.buffer).slice();
  return 4 * window.lastMemory.filter((word, at) => word !== before?.[at]).length;
}

test("once warm, a lap of every screen leaves the engine's memory as it was", async ({
  game,
  page,
}) => {
  await page.addInitScript(exposeWasmMemory);
  await game.open("?seed=1");
  await page.evaluate(bytesChangedBy, 8);
  // Clocks and counters make a few hundred.
  expect(await page.evaluate(bytesChangedBy, 12)).toBeLessThan(2000);
});
