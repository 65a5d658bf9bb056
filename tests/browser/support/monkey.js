import { arrowKeys } from "./player.js";
import { firstSolution, routeToFood } from "./routes.js";
import { badCodes } from "./run-codes.js";
import { bendText } from "./workshop.js";

const keys = [
  ...Object.values(arrowKeys),
  ...["w", "a", "s", "d", "i", "j", "b", "p", "r", "m", "x", "z", "7"],
  ...["Space", "Space", "Enter", "Escape", "Tab", "Shift+Tab"],
];

/** Does to the page, at random but the same for the same seed, whatever a person could. */
export class Monkey {
  #randomState;

  constructor({ game, fingers, goodCode, seed }) {
    this.game = game;
    this.page = game.page;
    this.fingers = fingers;
    this.codes = [goodCode, ...badCodes(goodCode).map(([code]) => code)];
    this.#randomState = seed;
  }

  #below(limit) {
    this.#randomState = (this.#randomState * 48_271) % 2_147_483_647;
    return Math.floor((this.#randomState / 2_147_483_647) * limit);
  }

  #pick(choices) {
    return choices[this.#below(choices.length)];
  }

  #anywhere() {
    const { width, height } = this.page.viewportSize();
    return { x: this.#below(width), y: this.#below(height) };
  }

  /** Any one of the controls that can be used now, brought into view. */
  async #control(selector) {
    const handle = await this.page.evaluateHandle(
      ([wanted, number]) => {
        const top = document.querySelector("#question[open]") ?? document.querySelector(":modal");
        const usable = [...(top ?? document).querySelectorAll(wanted)].filter(
          (control) => control.checkVisibility({ visibilityProperty: true }) && !control.disabled,
        );
        for (const animation of document.getAnimations()) animation.finish();
        const control = usable[number % usable.length];
        control?.scrollIntoView({ block: "nearest" });
        return control;
      },
      [selector, this.#below(10_000)],
    );
    return handle.asElement();
  }

  async pressKey() {
    await this.game.press(this.#pick(keys));
  }

  async wait() {
    await this.game.pass(this.#below(800), this.#below(20) === 0 ? 800 : 100);
  }

  async goForFood() {
    await this.game.press("b");
    const state = await this.game.state();
    if (state.phase !== "playing" || state.width > 30 || state.body.length === 0) return;
    let route = [];
    try {
      route = routeToFood(state);
    } catch {
      // It is shut in, and may as well go straight on.
    }
    await this.#take(route);
  }

  async #take(route) {
    const isStepByStep = (await this.page.locator("#difficulty").inputValue()) === "step";
    await (isStepByStep ? this.game.stepAlong(route) : this.game.follow(route));
  }

  async pressButton() {
    const button = await this.#control("button, input");
    if (!button) return;
    const centre = await button.evaluate((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    await button.dispose();
    if (this.#below(2) === 0) await this.page.mouse.click(centre.x, centre.y);
    else await this.tap(centre);
  }

  async chooseOption() {
    const selector = await this.#control("select");
    if (!selector) return;
    const usable = await selector.evaluate(({ options }) =>
      [...options].filter(({ disabled }) => !disabled).map(({ index }) => index),
    );
    await selector.selectOption({ index: this.#pick(usable) }, { force: true });
    await selector.dispose();
  }

  async tap(point = this.#anywhere()) {
    await this.fingers.tap(point);
    // The click that follows a tap comes a little later.
    await this.game.catchUp();
  }

  async swipe() {
    await this.fingers.swipe(this.#anywhere(), this.#below(120) - 60, this.#below(120) - 60);
  }

  /** Says whether there was one to press. */
  async #use(selector) {
    const control = await this.#control(selector);
    await control?.evaluate((button) => button.click());
    await control?.dispose();
    await this.game.catchUp();
    return control !== null;
  }

  async playVersus() {
    await this.#use("#versus-tile, #line-ups button, #seats button");
    await this.game.pass(this.#below(4000));
  }

  async playFirstLevel() {
    await this.#use("#journey-tile");
    if (!(await this.#use("#level-1"))) return;
    await this.#use("#question-yes");
    if ((await this.game.state()).phase === "ready") await this.#take(firstSolution());
  }

  async draw() {
    await this.#use("#workshop-tile");
    await this.#use("#brushes button");
    const { x, y, width, height } = await this.game.canvas.boundingBox();
    const from = { x: x + this.#below(width), y: y + this.#below(height) };
    await this.fingers.swipe(from, this.#below(120) - 60, this.#below(120) - 60);
  }

  async pasteLevel() {
    const renamed = bendText.replace("bend", `bend ${this.#below(4)}`);
    const several = `${renamed}---\n${bendText.replace("#", ".")}`;
    await this.game.paste(this.#pick([renamed, several, bendText.replace("#", "?"), "#level=AA"]));
    await this.game.catchUp();
  }

  async resize() {
    await this.game.resize({ width: 320 + this.#below(500), height: 320 + this.#below(400) });
  }

  async hideTab() {
    await this.game.hideTab();
  }

  /** As a phone does when it runs short of memory: the page is told nothing. */
  async killPage() {
    const crashed = this.page.waitForEvent("crash");
    this.fingers.browser.send("Page.crash").catch(() => undefined);
    await crashed;
    await this.page.close();
  }

  async openLink() {
    const code = this.#below(3) === 0 ? this.codes[0] : this.#pick(this.codes);
    if (this.#below(2) === 0) await this.game.paste(code);
    else await this.page.evaluate((fragment) => location.replace(fragment), `#run=${code}`);
    await this.game.catchUp();
  }

  /** Does one thing, and returns its name. */
  async act() {
    const weights = {
      pressKey: 12,
      wait: 6,
      pressButton: 8,
      chooseOption: 4,
      goForFood: 2,
      playVersus: 1,
      playFirstLevel: 1,
      draw: 2,
      pasteLevel: 1,
      tap: 2,
      swipe: 1,
      resize: 1,
      hideTab: 1,
      openLink: 1,
    };
    const name = this.#pick(
      Object.entries(weights).flatMap(([action, weight]) => Array(weight).fill(action)),
    );
    await this[name]();
    return name;
  }
}
