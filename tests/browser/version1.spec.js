// Whatever format version 1 stored, exported or shared opens whole, and only once.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

const old = JSON.parse(readFileSync(new URL("support/version1.json", import.meta.url), "utf8"));
const everyScore = [1, 2, 3, 4, 5];

async function restore({ localStorage: texts, indexedDB: copies }) {
  for (const entry of Object.entries(texts)) localStorage.setItem(...entry);
  const opening = indexedDB.open("snake");
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("backup");
    for (const [key, text] of Object.entries(copies)) store.put(text, key);
  };
  await new Promise((resolve) => opening.addEventListener("success", resolve));
}

async function expectPosition(game, expected) {
  const { body, ...state } = await game.state();
  expect({ ...state, head: body[0] }).toMatchObject(expected);
}

test("preferences, records, a streak, a run and a race come back from both stores", async ({
  game,
  page,
}) => {
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }),
  );
  await page.goto(new URL("blank", game.home).href);
  await page.evaluate(restore, old);
  await page.addInitScript(() => {
    window.handClock.date = "2030-03-16T12:00";
  });

  await game.open();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("#daily-streak")).toHaveText("2");
  for (const visit of ["first", "second"]) {
    await expectPosition(game, { ...old.run, phase: "paused" });
    expect(await game.everyScore(), `on the ${visit} visit`).toEqual(everyScore);
    await game.reload();
  }
  await game.click("Give up");

  await game.reload();
  await expectPosition(game, { ...old.race, phase: "paused" });
  await game.click("Give up");
  await expect(game.result).toContainText("You lost to your friend by 3");
  await game.click("Back to free play");

  await game.reload();
  await game.expectState({ phase: "ready", width: 20 });
  await expect(game.best).toHaveText("4");
  await game.inPanel("records", () => game.upload("Import", old.exported));
  await expect(game.notices).toHaveText(["Records read: 5. New to your top tens: 0."]);
  expect(await game.everyScore()).toEqual([...everyScore, old.race.score, old.run.score].sort());
});

test("its records file imports, once", async ({ game }) => {
  await game.open();
  await game.inPanel("records", async () => {
    for (const count of [5, 0]) {
      await game.upload("Import", old.exported);
      await expect(game.notices.last()).toHaveText(
        `Records read: 5. New to your top tens: ${count}.`,
      );
    }
  });
  expect(await game.everyScore()).toEqual(everyScore);
});

test("its link plays to the same end, on the same walls", async ({ game }) => {
  await game.open(old.link.fragment);
  await game.click("Watch", "Skip to the end");
  await expectPosition(game, old.link.end);
});
