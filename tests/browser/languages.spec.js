import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { expect, test } from "./support/fixtures.js";
import { inCheckout } from "./support/paths.js";
import { tour } from "./support/tour.js";

async function phrasebook(language) {
  const entryPoints = [inCheckout(`web/strings/${language}.ts`)];
  const [{ text }] = buildSync({ entryPoints, format: "esm", write: false }).outputFiles;
  return (await import(`data:text/javascript,${encodeURIComponent(text)}`))[language];
}

const [en, zh] = [await phrasebook("en"), await phrasebook("zh")];

test("both languages have the same phrases, with the same placeholders", () => {
  const placeholders = (phrases) =>
    Object.fromEntries(
      Object.entries(phrases).map(([key, text]) => [
        key,
        [...new Set(text.match(/\{\d\}/g))].sort(),
      ]),
    );
  expect(placeholders(zh)).toEqual(placeholders(en));
  expect([...Object.entries(en), ...Object.entries(zh)].filter(([, text]) => !text)).toEqual([]);
});

test("every phrase that the markup asks for exists", () => {
  const markup = readFileSync(inCheckout("dist/index.html"), "utf8");
  const keys = [...markup.matchAll(/data-(?:text|label)="([^"]+)"/g)].map(([, key]) => key);
  expect(keys).toContain("start");
  expect(keys.filter((key) => !(key in en))).toEqual([]);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("no English and no raw identifier shows anywhere", async ({ game, page, friendsRun }) => {
    await game.open("?seed=1&maze=box&food=3&twists=bonus");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(page).toHaveTitle("贪吃蛇");
    await expect(game.page.locator("#difficulty")).toContainText(/简单.*一般.*困难.*噩梦/);

    const sameInBoth = new Set([
      "WASD",
      ...Object.values(zh)
        .join(" ")
        .match(/[a-z]{2,}/gi),
    ]);
    await tour(game, friendsRun, async (moment) => {
      const words = await page.evaluate(() => {
        const labels = [...document.querySelectorAll("[aria-label]")].map((part) => part.ariaLabel);
        // biome-ignore lint/performance/useDomNodeTextContent: only what is on show counts
        return [document.body.innerText, ...labels].join(" ").match(/[a-z][a-z._]+|\{\d\}/gi);
      });
      expect.soft(words?.filter((word) => !sameInBoth.has(word)) ?? [], moment).toEqual([]);
    });
  });

  test("English can be chosen mid-run, and is remembered", async ({ game, page }) => {
    await game.open("?seed=1");
    const { body } = await game.eat();
    await game.inPanel("more", () => page.locator("#lang").selectOption({ label: "English" }));
    await game.expectState({ phase: "paused", body });
    await expect(game.button("Resume")).toBeVisible();
    await expect(game.selector("Difficulty").locator(":checked")).toHaveText("Brisk");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await game.reload();
    await expect(game.button("Restart")).toBeVisible();
  });
});

test.describe("in a browser of some other language", () => {
  test.use({ locale: "fr-FR" });

  test("it is in English, and every menu entry is worded", async ({ game, page }) => {
    await game.open();
    await expect(game.button("Start")).toBeVisible();
    for (const id of ["modes", "looks"]) await game.inPanel(id, () => undefined);
    const entries = await page
      .locator("option, .pick b, #modes .pick small, [aria-disabled=true] small")
      .allTextContents();
    expect(entries).toContain("Tunnel");
    expect(entries.filter((text) => /^$|^[a-z]+\.\S*$|undefined|\{\d\}/.test(text))).toEqual([]);
  });
});
