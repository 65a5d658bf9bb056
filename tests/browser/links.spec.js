import { writeFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { badCodes, mangledLinks } from "./support/run-codes.js";

async function expectReplayThenClose(game, friendsRun, how) {
  await expect(game.page.locator("#challenge-score"), how).toHaveText(String(friendsRun.end.score));
  await expect(game.button("Race"), how).toBeVisible();
  await expect(game.notices).toHaveCount(0);
  await game.click("Close the replay");
}

async function expectRefusal(game, words) {
  await expect(game.notices).toHaveText([RegExp(`^That run cannot be opened: .*${words}`)]);
  await game.click("Dismiss");
}

test("links mangled by chat and mail open from the address", async ({ game, friendsRun }) => {
  await game.open();
  for (const [how, link] of Object.entries(mangledLinks(game.home, friendsRun.code))) {
    await game.open(link);
    await expectReplayThenClose(game, friendsRun, how);
  }
});

test("they open when pasted too, as does a bare code", async ({ game, friendsRun }) => {
  await game.open();
  const texts = { ...mangledLinks(game.home, friendsRun.code), "a code": ` ${friendsRun.code}\n` };
  for (const [how, text] of Object.entries(texts)) {
    await game.paste(text);
    await expectReplayThenClose(game, friendsRun, how);
  }
});

test("the form opens a typed code or a chosen file", async ({ game, page, friendsRun }) => {
  await game.open();
  await game.openPanel("more");
  const field = page.getByRole("textbox", { name: "Link or code" });
  await field.fill("hello");
  await game.press("Enter");
  await expect(field, "after a refusal").toBeFocused();
  await expect(field).toHaveValue("hello");
  await expect(game.notices).toHaveText([/not a link, code or file/]);
  await field.fill(friendsRun.code);
  await game.click("Open");
  await expectReplayThenClose(game, friendsRun, "typed");
  await game.openPanel("more");
  await game.upload("Choose a file", `\uFEFF${game.home}${friendsRun.fragment}\r\n`);
  await expectReplayThenClose(game, friendsRun, "from a file");
});

test("each kind of bad address has its own message, and the page plays", async ({
  game,
  friendsRun,
}) => {
  for (const [code, words] of badCodes(friendsRun.code)) {
    await game.open(`#run=${code}`);
    await expectRefusal(game, words);
  }
  await game.eat();
});

test("bad pastes and drops are refused, and the run goes on", async ({
  game,
  friendsRun,
}, info) => {
  await game.open("?seed=1");
  const { body } = await game.eat();
  const file = info.outputPath("run.txt");
  for (const [text, words] of [
    ...badCodes(friendsRun.code),
    ["A".repeat(6_000_001), "too large"],
  ]) {
    await game.paste(text);
    await expectRefusal(game, words);
    writeFileSync(file, text);
    await game.dropFile(file);
    await expectRefusal(game, words);
  }
  await game.expectState({ body, score: 1, end: null });
});
