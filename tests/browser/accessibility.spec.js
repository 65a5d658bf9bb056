import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { desk, phone } from "./support/screens.js";
import { tour } from "./support/tour.js";

// A theme changes only colours, so two of them need only the rule that looks at colour.
const audits = [
  { theme: "light", lang: "en", screen: desk },
  { theme: "dark", lang: "zh", screen: phone },
  { theme: "contrast", lang: "zh", screen: desk, onlyRules: ["color-contrast"] },
  { theme: "lcd", lang: "en", screen: phone, onlyRules: ["color-contrast"] },
];

for (const { theme, lang, screen, onlyRules } of audits) {
  test.describe(`in ${lang} and the ${theme} theme`, () => {
    test.use({ ...screen, reducedMotion: "reduce" });

    test("axe finds nothing in any phase or panel", async ({ game, page, friendsRun }) => {
      await game.open(`?seed=1&theme=${theme}&lang=${lang}&twists=bonus&food=unusable`);
      await page.evaluate(() => window.handClock.releaseTimers());
      await tour(game, friendsRun, async (moment) => {
        // The page has no frames, so axe need not open a second page to merge its findings.
        const axe = new AxeBuilder({ page })
          .setLegacyMode()
          .options({ resultTypes: ["violations"] });
        const { violations } = await (onlyRules ? axe.withRules(onlyRules) : axe).analyze();
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
        );
        expect.soft(found, moment).toEqual([]);
      });
    });
  });
}

async function tabTo(game, control) {
  for (let presses = 0; presses < 40; presses++) {
    await game.press("Tab");
    if (await control.evaluate((element) => element === document.activeElement)) break;
  }
  await expect(control).toBeFocused();
  await expect(control).toHaveCSS("outline-style", "solid");
}

test("a whole visit works by keyboard alone, with visible focus", async ({ game, page }) => {
  await game.open("?seed=1");
  await tabTo(game, game.button("Modes"));
  await game.press("Enter");
  await tabTo(game, game.button("Bonus"));
  await game.press("Space", "Escape");
  await expect(game.chips).toHaveText("Bonus");
  await expect(game.button("Modes")).toBeFocused();

  await tabTo(game, game.button("Start"));
  await game.press("Space");
  await game.eat();
  await game.press("p");
  await tabTo(game, game.button("Give up"));
  await game.press("Enter");
  await game.expectState({ end: "gave_up", score: 1 });

  await tabTo(game, game.button("Replay"));
  await game.press("Enter");
  await tabTo(game, page.getByRole("slider"));
  await game.press("ArrowRight", "ArrowRight");
  await game.expectState({ step: 2 });
  await tabTo(game, game.button("Close the replay"));
  await game.press("Enter");
  await tabTo(game, game.button("Play again"));
  await game.press("Enter");
  await game.expectState({ phase: "ready" });
  await game.press("Space");
  await game.expectState({ phase: "playing" });
});

test("a screen reader hears phase, score and result, without a flood", async ({ game, page }) => {
  await game.open("?seed=1&size=10x10&speed=20&edges=wrap");
  await expect(page.getByRole("status")).toHaveText("Press an arrow key to play");
  await page.getByRole("status").evaluate((region) => {
    window.spoken = [];
    const listener = new MutationObserver(() => window.spoken.push(region.textContent));
    listener.observe(region, { childList: true });
  });
  await game.eat(4);
  await game.pass(3000, 500);
  await game.press("p");
  await game.click("Give up");
  expect(await page.evaluate(() => window.spoken)).toEqual([
    "Playing",
    expect.stringMatching(/^Score \d$/),
    expect.stringMatching(/^Paused. Score \d$/),
    expect.stringMatching(/^You gave up. Score \d.*New best!$/),
  ]);
});
