import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { installHandClock } from "../support/hand-clock.js";
import { Player } from "../support/player.js";

// In sessionStorage, so that the list outlasts the reload.
function noteErrors() {
  const note = (error) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`;
  };
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  console.error = note;
}

/** No driver works all three file dialogs, so the file last saved is the one next chosen. */
function keepFilesInPage() {
  const chosen = new DataTransfer();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    chosen.items.add(new File([blob], "saved.txt"));
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = () => undefined;
  HTMLInputElement.prototype.click = function choose() {
    this.files = chosen.files;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  };
}

/** WebDriver cannot run a script ahead of a page's own, so these go into the site's copy. */
export function addScripts({ gameFolder }, ...scripts) {
  const file = join(gameFolder, "index.html");
  const tags = scripts.map((script) => `<script>(${script})()</script>`).join("");
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace("<title", (title) => tags + title),
  );
}

/** A player who also reads and uses the page, with only what all three drivers can do. */
class Visitor extends Player {
  textOf(id) {
    return this.page.evaluate((own) => document.getElementById(own).textContent, id);
  }

  expectText(id, text) {
    return expect.poll(() => this.textOf(id)).toEqual(text);
  }

  focus(selector) {
    return this.page.evaluate((own) => document.querySelector(own).focus(), selector);
  }

  async use(...selectors) {
    for (const selector of selectors) {
      await this.focus(selector);
      await this.press("Enter");
      await this.catchUp();
    }
  }

  async photograph(path) {
    await this.catchUp();
    await this.page.screenshot({ path });
  }
}

/** Lends a visitor to the site, in that engine. Any error in the page fails the visit. */
export function visit(withPage, site, use) {
  addScripts(site, installHandClock, noteErrors, keepFilesInPage);
  return withPage(async (page) => {
    await use(new Visitor(page, site.gameUrl));
    expect(await page.evaluate(() => sessionStorage.errors ?? "")).toBe("");
  });
}
