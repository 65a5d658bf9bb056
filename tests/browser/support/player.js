import { expect } from "@playwright/test";
import { routeToFood } from "./routes.js";

export const arrowKeys = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
};

/**
 * Plays with real keys, on a page that has the hand clock. It needs only goto(), reload(),
 * evaluate() and keyboard.press(), so it works with every browser's driver.
 */
export class Player {
  constructor(page, home) {
    this.page = page;
    this.home = home;
  }

  /** The address may be relative to the game's own. */
  async open(address = "") {
    await this.page.goto(new URL(address, this.home).href);
    await this.loaded();
  }

  /** Once a read that came after them has finished, the page's writes to IndexedDB have too. */
  untilSaved() {
    return this.page.evaluate(async () => {
      const resultOf = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await resultOf(indexedDB.open("snake"));
      await resultOf(database.transaction("backup").objectStore("backup").count());
    });
  }

  async reload() {
    await this.untilSaved();
    await this.page.reload();
    await this.loaded();
  }

  async loaded() {
    const hasLoaded = () => this.page.evaluate(() => "snake" in window);
    await expect.poll(hasLoaded, { message: "the game loads", intervals: [20] }).toBe(true);
    await this.catchUp();
  }

  catchUp() {
    return this.page.evaluate(() => window.handClock.catchUp());
  }

  state() {
    return this.page.evaluate(() => window.snake.state());
  }

  link() {
    return this.page.evaluate(() => window.snake.replayLink());
  }

  async code() {
    return (await this.link()).split("#run=")[1];
  }

  async expectState(expected) {
    await expect.poll(() => this.state(), { intervals: [20] }).toMatchObject(expected);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Lets game time pass. */
  pass(ms, frameMs = 100) {
    return this.page.evaluate(
      ([total, each]) => {
        for (let left = total; left > 0; left -= each) window.handClock.frame(Math.min(left, each));
        return window.snake.state();
      },
      [ms, frameMs],
    );
  }

  /** Lets time pass until the snake has taken that many steps, or has stopped playing. */
  step(count = 1) {
    return this.page.evaluate((steps) => {
      let state = window.snake.state();
      const lastStep = state.step + steps;
      const framesForCountdown = 2400 / Math.min(100, state.intervalMs);
      for (let frames = 0; state.phase === "playing" && state.step < lastStep; frames++) {
        if (frames > framesForCountdown + 30 * steps)
          throw new Error("The snake is playing, but does not move");
        window.handClock.frame(Math.min(100, state.intervalMs));
        state = window.snake.state();
      }
      return state;
    }, count);
  }

  /** Takes one step in each direction, with a key at each corner. */
  async follow(route) {
    let state;
    for (let from = 0, to = 0; from < route.length && state?.phase !== "over"; from = to) {
      while (route[to] === route[from]) to++;
      await this.press(arrowKeys[route[from]]);
      state = await this.step(to - from);
    }
    return state;
  }

  /** Step by step, where each press is a move. */
  stepAlong(route) {
    return this.press(...route.map((way) => arrowKeys[way]));
  }

  async eat(count = 1) {
    let state = await this.state();
    for (let eaten = 0; eaten < count; eaten++) {
      const scoreBefore = state.score;
      state = await this.follow(routeToFood(state));
      expect(state.score, "the score after reaching food").toBeGreaterThan(scoreBefore);
    }
    return state;
  }

  /** Lets time pass in a match, until that card shows. Nobody steers. */
  #untilCard(id) {
    return this.page.evaluate((card) => {
      for (let frames = 0; document.getElementById(card).hidden; frames++) {
        if (frames > 20_000) throw new Error(`#${card} never showed`);
        window.handClock.frame(100);
      }
      return window.snake.state();
    }, id);
  }

  finishRound() {
    return this.#untilCard("round-card");
  }

  finishMatch() {
    return this.#untilCard("result-card");
  }

  /** Goes straight on until something is in the way. */
  async crash() {
    const { phase, width, height } = await this.state();
    if (phase !== "playing") await this.press("b");
    const state = await this.step(Math.max(width, height));
    expect(state.phase).toBe("over");
    return state;
  }
}
