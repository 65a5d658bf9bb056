import { provideGamepad } from "./support/devices.js";
import { expect, test } from "./support/fixtures.js";

const buttons = { start: 9, up: 12, down: 13, left: 14, right: 15 };

async function hold(game, { button, stick = [0, 0] }) {
  await game.page.evaluate(
    ([held, axes]) => {
      for (const [index, each] of window.gamepad.buttons.entries()) each.pressed = index === held;
      window.gamepad.axes = axes;
    },
    [buttons[button], stick],
  );
  return game.pass(60, 20);
}

test.beforeEach(async ({ game, page }) => {
  await page.addInitScript(provideGamepad);
  await game.open("?seed=1&speed=300");
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
});

test("the d-pad and the stick steer, and a resting stick does not", async ({ game }) => {
  for (const button of ["up", "left", "down", "right"]) {
    await hold(game, { button });
    expect((await game.step()).heading).toBe(button);
  }
  await hold(game, { stick: [0.1, -0.3] });
  expect((await game.step()).heading).toBe("right");
  await hold(game, { stick: [0.3, -0.9] });
  expect((await game.step()).heading).toBe("up");
});

test("Start starts and pauses, once for each press", async ({ game }) => {
  for (const phase of ["playing", "paused", "playing"]) {
    expect((await hold(game, { button: "start" })).phase).toBe(phase);
    expect((await hold(game, { button: "start" })).phase).toBe(phase);
    await hold(game, {});
  }
});

test("a stick held near a diagonal keeps its direction", async ({ game }) => {
  await hold(game, { stick: [0.1, -0.9] });
  for (const stick of [
    [0.72, -0.68],
    [0.68, -0.72],
    [0.4, -0.35],
    [0.75, -0.65],
  ]) {
    await hold(game, { stick });
    expect((await game.step()).heading).toBe("up");
  }
  await hold(game, { stick: [0.9, -0.3] });
  expect((await game.step()).heading).toBe("right");
});

test("a device whose axes rest at one end starts nothing", async ({ game, page }) => {
  await page.evaluate(() => Object.assign(window.gamepad, { index: 2, mapping: "" }));
  expect((await hold(game, { stick: [-1, -1] })).phase).toBe("ready");

  await hold(game, { stick: [0, 0] });
  await hold(game, { stick: [0, 1] });
  expect((await game.step()).heading, "once it has shown a centre").toBe("down");
});
