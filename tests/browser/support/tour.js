import { bendText } from "./workshop.js";

/**
 * Visits every phase and panel, and calls look(name) at each. It finds controls by id, not by
 * their words, so that it works in any language. The game must be ready, and have no records.
 */
export async function tour(game, friendsRun, look) {
  const { page } = game;
  const lookInPanel = (id) => game.inPanel(id, () => look(`the ${id} panel`));

  await look("ready");
  await lookInPanel("modes");
  await lookInPanel("looks");
  await game.inAdvanced(() => look("the more panel"));
  await page.locator("#size").selectOption("custom");
  await game.press("1", "Enter");
  await look("the custom size form, with a fault");
  await game.closePanel();

  await game.eat();
  await look("playing");
  await game.press("p");
  await look("paused");
  await page.locator("#size").selectOption("20x20");
  await look("the question");
  await game.press("Escape");
  await page.locator("#question").waitFor({ state: "hidden" });
  await game.catchUp();

  await game.crash();
  await look("over");
  await lookInPanel("share");
  await lookInPanel("records");
  await game.openPanel("more");
  await page.locator("#autopilot").click();
  await look("the autopilot");

  await game.paste(friendsRun.code);
  await game.expectState({ width: friendsRun.start.width, assisted: false });
  await look("a challenge");
  await page.locator("#watch-challenge").click();
  await look("a replay");
  await page.locator("#race").click();
  await game.finishRun(1);
  await look("the end of a race");
  await page.locator("#daily-tile").click();
  await look("the daily board");
  await game.finishRun(1);
  await look("the daily result");
  await lookInPanel("share");
  await lookInPanel("records");
  await game.openPanel("journey");
  await look("the journey's map");
  await page.locator("#level-1").click();
  await look("a level");
  await game.crash();
  await look("the end of a level");

  await page.locator("#workshop-tile").click();
  await page.locator("#zoom").click();
  await look("the workshop");
  await game.paste(bendText.replace("Round the bend", "蛇".repeat(60)));
  await game.catchUp();
  await game.openPanel("keep-level");
  await look("the form that saves a level");
  await game.press("Tab", "Tab", "Enter");
  for (const id of ["new-level", "my-levels", "draft-board", "share-level"]) await lookInPanel(id);
  await page.locator("#try-draft").click();
  await game.crash();
  await look("the end of a try");

  await page.locator("#versus-tile").click();
  await look("a countdown");
  await game.press("ArrowRight"); // or the match would wait for its player
  await game.finishRound();
  await look("the end of a round");
  await game.finishMatch();
  await look("the end of a match");
  await lookInPanel("share");
  await lookInPanel("records");
  const match = await game.link();
  await page.locator("#versus-tile").click();
  await page.locator(".seat:nth-child(2) [value=you]").click();
  await page.locator(".seat:nth-child(3) [value=easy]").click();
  await look("the versus panel");
  await page.locator("#start-match").click();
  await look("a match among friends");
  await game.paste(match);
  await page.locator("#challenge-card").waitFor();
  await look("a shared match");
}
