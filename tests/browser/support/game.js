import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Player } from "./player.js";

const scoresIn = async (panel) =>
  (await panel.locator("tbody td:nth-child(2)").allTextContents()).map(Number);

/** The whole page, for tests that Playwright drives: its buttons, selectors and panels too. */
export class Game extends Player {
  constructor(page, home) {
    super(page, home);
    this.canvas = page.locator("#canvas");
    this.score = page.locator("#score");
    this.best = page.locator("#best");
    this.chips = page.locator("#chips");
    this.prompt = page.locator("#prompt");
    this.pauseCard = page.locator("#pause-card");
    this.result = page.locator("#result-card");
    this.question = page.getByRole("alertdialog");
    this.notices = page.locator("#notices p");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  selector(name) {
    return this.page.getByRole("combobox", { name, exact: true });
  }

  /** Presses a button that lives in the More panel. */
  async clickInMore(...names) {
    await this.openPanel("more");
    await this.click(...names);
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  async choose(name, label) {
    await this.selector(name).selectOption({ label });
  }

  /** By id, which is the same in every language. */
  async openPanel(id) {
    if (id === "records" || id === "looks") await this.openPanel("more");
    await this.page.locator(id === "share" ? "#share-run" : `[data-opens=${id}]`).click();
    return this.page.locator(`dialog#${id}`);
  }

  async closePanel() {
    await this.page.locator("dialog[open] .closer").click();
  }

  /** In the More panel, with its rare settings unfolded. */
  inAdvanced(use) {
    return this.inPanel("more", async (panel) => {
      const folded = panel.locator("details:not([open]) summary");
      if (await folded.isVisible()) await folded.click();
      return use(panel);
    });
  }

  async inPanel(id, use) {
    const result = await use(await this.openPanel(id));
    await this.closePanel();
    return result;
  }

  /** Plays a run that ends with exactly that much food eaten. */
  async finishRun(food) {
    if ((await this.state()).phase === "over") await this.press("r");
    await this.eat(food);
    await this.press("p");
    await this.page.locator("#give-up").click();
    return this.state();
  }

  topScores() {
    return this.inPanel("records", scoresIn);
  }

  /** In every table, lowest first. */
  everyScore() {
    return this.inPanel("records", async (panel) => {
      for (const fold of await panel.locator("details").all()) {
        if ((await fold.getAttribute("open")) === null) await fold.locator("summary").click();
        await expect(fold.locator("table")).toBeVisible();
      }
      return (await scoresIn(panel)).sort((one, other) => one - other);
    });
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async resize(viewport) {
    await this.page.setViewportSize(viewport);
    const query = `(width: ${viewport.width}px) and (height: ${viewport.height}px)`;
    const hasResized = () => this.page.evaluate((size) => matchMedia(size).matches, query);
    await expect.poll(hasResized, { intervals: [20] }).toBe(true);
    await this.catchUp();
  }

  async setTextSize(size) {
    await this.page.evaluate((fontSize) => {
      document.documentElement.style.fontSize = fontSize;
    }, size);
    await this.catchUp();
  }

  /** Playwright keeps every page visible, so this does what the browser would on a tab switch. */
  hideTab() {
    return this.page.evaluate(() => {
      for (const value of [true, false]) {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }
    });
  }

  async download(buttonName) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(buttonName)]);
    const path = await file.path();
    return { name: file.suggestedFilename(), path, text: readFileSync(path, "utf8") };
  }

  async upload(buttonName, text) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.click(buttonName),
    ]);
    await chooser.setFiles({
      name: "snake.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
  }

  /** The system's clipboard is shared by all tests, so the event is made here. */
  paste(text) {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      const details = { clipboardData, bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(new ClipboardEvent("paste", details));
    }, text);
  }

  async dropFile(path) {
    const browser = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }
}
