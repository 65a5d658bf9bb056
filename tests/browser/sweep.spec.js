// Every window, board shape, language and text size, in each phase that has its own controls.
import { expect, test } from "./support/fixtures.js";
import { layoutFaults } from "./support/layout.js";
import { firstSolution } from "./support/routes.js";
import { phone } from "./support/screens.js";

const devices = {
  touch: [phone, "320x454 320x568 375x553 390x664 390x844 768x1024 568x232 568x320 844x390"],
  mouse: [{}, "400x600 640x720 640x330 760x560 1280x720"],
};
const textSizes = ["100%", "150%"];
// The narrowest, a usual one and the widest. The rest makes the longest words and figures.
const boards = ["6x40", "10x30", "15x15", "60x29"];
const settings = "seed=1&speed=accelerating&points=100&twists=bonus,bricks&food=2";

async function* visitPhases(game) {
  await game.press("r");
  yield "ready";
  await game.press("Space");
  await game.page.locator("#undo").evaluate((undo) => undo.removeAttribute("hidden"));
  yield "playing";
  await game.press("p");
  yield "paused";
  await game.crash();
  yield "over";
}

async function sweep(game, windows, visit) {
  const faults = [];
  for (const size of windows.split(" ")) {
    const [width, height] = size.split("x").map(Number);
    await game.resize({ width, height });
    for (const textSize of textSizes) {
      await game.setTextSize(textSize);
      for await (const moment of visit(game)) {
        const place = `${size}, text at ${textSize}, ${moment}`;
        faults.push(...(await layoutFaults(game)).map((fault) => `${place}: ${fault}`));
      }
    }
  }
  return faults;
}

for (const [device, [screen, windows]] of Object.entries(devices)) {
  for (const lang of ["en", "zh"]) {
    test.describe(`with ${device}, in ${lang}`, () => {
      test.use({ ...screen, reducedMotion: "reduce" });

      for (const board of boards) {
        test(`nothing is hidden on a ${board} board`, async ({ game }) => {
          await game.open(`?size=${board}&lang=${lang}&${settings}`);
          await game.finishRun(2);
          expect(await sweep(game, windows, visitPhases)).toEqual([]);
        });
      }

      test("nothing is hidden in a replay or under the autopilot", async ({ game, friendsRun }) => {
        await game.open(`?lang=${lang}&${settings}`);
        await game.openPanel("more");
        await game.page.locator("#autopilot").click();
        const faults = await sweep(game, windows, async function* visitShows() {
          yield "the autopilot";
          await game.paste(friendsRun.code);
          await game.catchUp();
          yield "a challenge";
          await game.page.locator("#watch-challenge").dispatchEvent("click");
          await game.page.locator("#scrubber").fill(String(friendsRun.end.step));
          await game.catchUp();
          yield "the end of a replay";
          await game.page.locator("#close-replay").dispatchEvent("click");
          await game.catchUp();
        });
        expect(faults).toEqual([]);
      });

      for (const snakes of ["you,normal", "you,you", "you,you,normal,normal", "you,you,you,you"]) {
        test(`nothing is hidden in a match of ${snakes}`, async ({ game }) => {
          await game.open(`?lang=${lang}&seed=1&snakes=${snakes}`);
          const faults = await sweep(game, windows, async function* visitMatch() {
            await game.press("Escape", "r");
            yield "ready";
            await game.press("Space");
            yield "counting down";
            await game.finishRound();
            yield "the end of a round";
          });
          await game.press("b");
          await game.finishMatch();
          expect([...faults, ...(await sweep(game, windows, () => ["over"]))]).toEqual([]);
        });
      }

      test("nothing is hidden at the end of a race, a sprint, the daily or a level", async ({
        game,
        friendsRun,
      }) => {
        for (const address of [friendsRun.fragment, "&goal=10&seed=1", "&play=daily"]) {
          await game.open(`?lang=${lang}${address}`);
          if (address === friendsRun.fragment) await game.press("Space");
          await (address.includes("goal") ? game.eat(10) : game.finishRun(1));
          await game.pass(2000);
          expect(await sweep(game, windows, () => [address])).toEqual([]);
        }
        await game.open(`?lang=${lang}&level=1`);
        await game.follow(firstSolution());
        await game.pass(2000);
        expect(await sweep(game, windows, () => ["a level"])).toEqual([]);
      });
    });
  }
}
