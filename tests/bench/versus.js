// Versus, through the page, a script and the native tool.
import {
  desk,
  expectPhase,
  fixed,
  laptop,
  msPerCall,
  openGame,
  percentile,
  pictureRow,
  row,
  slowest,
  tool,
  watch,
} from "./harness.js";

async function watchRivals(browser, device, query) {
  const page = await openGame(browser, device, `${query}&seed=1000001`);
  await page.keyboard.press("Space");
  await page.waitForFunction(() => snake.state().step > 0);
  return page;
}

export async function versus(browser) {
  for (const kind of ["normal", "hard"]) {
    const page = await watchRivals(browser, desk, `snakes=normal,${kind},${kind},${kind}`);
    await pictureRow(browser, page, `CPU a picture with four snakes, three of them ${kind}`);
  }

  for (const size of ["21x15", "100x100"]) {
    const page = await watchRivals(browser, laptop, `snakes=normal,hard,hard,hard&size=${size}`);
    const { pictures: frames } = await watch(page, 20);
    await expectPhase(page, "playing");
    const work = frames.map(({ start, end }) => end - start);
    const late = frames.slice(1).filter(({ start }, index) => start - frames[index].start > 25);
    row(
      `Whole frames in 20 s with three Hard rivals, ${size}`,
      `99th percentile ${fixed(percentile(work, 0.99), 1)} ms, slowest ${fixed(slowest(frames), 1)} ms; ${late.length} of ${frames.length} late; \`state()\` ${fixed(await msPerCall(page, "state"))} ms`,
    );
    await page.context().close();
  }
}

export function matches() {
  for (const [snakes, size, games] of [
    ["normal,easy", "21x15", 200],
    ["hard,normal", "21x15", 20],
    ["hard,normal", "100x100", 2],
  ]) {
    const words = ["versus", "--snakes", snakes, "--size", size, "--games", games, "--trace"];
    const { answers, ms } = tool(words);
    const steps = answers.reduce((sum, answer) => sum + answer.steps, 0);
    row(
      `\`snake versus\`, ${snakes} on ${size}`,
      `${fixed(ms / games, 1)} ms a round, ${fixed(ms / steps, 3)} ms a step`,
    );
  }
}
