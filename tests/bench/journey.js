// The Journey and its solver, through the page, a script and the native tool.
import {
  desk,
  fixed,
  laptop,
  median,
  msPerCall,
  openGame,
  pictureRow,
  press,
  row,
  scatteredBoards,
  slowest,
  tool,
  watch,
} from "./harness.js";

const solveJourney = () => tool(["solve", "--journey"]);

export function solving() {
  const describe = ({ answers, ms }) => {
    const tally = (field) => answers.filter((answer) => answer[field]).length;
    return `${fixed(ms / answers.length, 1)} ms each; of ${answers.length}, ${tally("solved")} solved, ${tally("least")} proved least and ${tally("impossible")} impossible`;
  };
  row("`snake solve --journey`", describe(solveJourney()));
  for (const levels of [
    { count: 200, side: 10, walls: 12, food: 4 },
    { count: 20, side: 100, walls: 600, food: 8 },
  ]) {
    const { side, food } = levels;
    row(
      `\`snake solve\`, scattered walls and ${food} food on ${side}x${side}`,
      describe(tool(["solve", "-"], scatteredBoards(levels))),
    );
  }
}

// The frames from switching the hint on until the search lets the loop sleep.
async function hintOn(page) {
  await watch(page, 0.3);
  await page.evaluate(() => {
    probe.pictures = [];
  });
  await press(page, "hint");
  await page.waitForFunction(
    () => probe.pictures.length > 0 && performance.now() - probe.pictures.at(-1).end > 300,
    null,
    { polling: 100 },
  );
  const frames = await page.evaluate(() => probe.pictures);
  return { waitMs: frames.at(-1).end - frames[0].start, frameMs: slowest(frames) };
}

// Runs in the page.
function follow(moves) {
  const ways = { U: "up", R: "right", D: "down", L: "left" };
  const turn = ({ step }) => step < moves.length && snake.turn(ways[moves[step]]);
  snake.onStep(turn);
  turn(snake.state());
}

export async function journey(browser) {
  const levels = [];
  for (const { moves } of solveJourney().answers) {
    const number = levels.length + 1;
    const page = await openGame(browser, laptop, `level=${number}`);
    const { pieces, food, rivals } = await page.evaluate(() => snake.state());
    const things = pieces.length + food.length + rivals.length;
    levels.push({ number, moves, things, ...(await hintOn(page)) });
    await page.context().close();
  }
  const waits = levels.map(({ waitMs }) => waitMs);
  row(
    "A hint from the start of each level",
    `shown in ${fixed(median(waits), 0)} ms, ${fixed(Math.max(...waits), 0)} at worst; slowest frame ${fixed(Math.max(...levels.map(({ frameMs }) => frameMs)), 1)} ms`,
  );

  const [{ number, moves, things }] = levels.toSorted((one, other) => other.things - one.things);
  const page = await openGame(browser, desk, `level=${number}&speed=800`);
  row(`\`state()\` on level ${number}, the busiest`, `${fixed(await msPerCall(page, "state"))} ms`);
  await page.evaluate(follow, moves);
  await pictureRow(browser, page, `CPU a picture there, with ${things} things`);
}
