export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches, by several fingers at once if need be. */
export class Fingers {
  #points = [];

  constructor(page, browser) {
    this.page = page;
    this.browser = browser;
  }

  #send(type, timestamp) {
    return this.browser.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: this.#points,
      timestamp,
    });
  }

  async down(point) {
    this.#points.push({ ...point, id: this.#points.length });
    await this.#send("touchStart");
  }

  /** Moves one finger, by default the last to go down. The browser delivers moves once a frame. */
  async drag(across, down, number = -1) {
    const finger = this.#points.at(number);
    for (let half = 0; half < 2; half++) {
      finger.x += across / 2;
      finger.y += down / 2;
      await this.#send("touchMove");
      await this.page.evaluate(() => window.handClock.catchUp());
    }
  }

  async lift() {
    this.#points = [];
    await this.#send("touchEnd");
  }

  async tap(point) {
    await this.down(point);
    await this.lift();
  }

  /** A swipe to the right that is still fast as it lifts, however slow the machine is. */
  async flick(from) {
    let seconds = Date.now() / 1000;
    this.#points = [{ ...from }];
    await this.#send("touchStart", seconds);
    for (let move = 0; move < 6; move++) {
      this.#points[0].x += 30;
      seconds += 0.008;
      await this.#send("touchMove", seconds);
    }
    this.#points = [];
    await this.#send("touchEnd", seconds);
  }

  async swipe(from, across, down) {
    await this.down(from);
    await this.drag(across, down);
    await this.lift();
  }
}
