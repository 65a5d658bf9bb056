// A week of dailies: opened on the page, played by a script and checked by the native tool.
import { fixed, laptop, median, openGame, row, slowest, tool } from "./harness.js";

// These run in the page.
function setDate(date) {
  window.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [date]));
    }
  };
}

function msToDeal() {
  const start = performance.now();
  document.getElementById("daily-tile").click();
  return performance.now() - start;
}

// It heads for the first food, and soon crashes.
function chaseFood() {
  const turn = ({ body: [[x, y]], food, step }) => {
    if (food.length === 0 || step > 30) return;
    const [[foodX, foodY]] = food;
    const sideways = foodX < x ? "left" : "right";
    const upright = foodY < y ? "up" : "down";
    snake.turn(foodX === x ? upright : sideways);
  };
  snake.onStep(turn);
  snake.turn(snake.state().heading);
}

export async function daily(browser) {
  const days = [];
  for (let day = 1; day <= 7; day++) {
    const page = await openGame(browser, laptop, "", setDate, `2031-05-0${day}T12:00`);
    const dealMs = await page.evaluate(msToDeal);
    await page.evaluate(chaseFood);
    await page.evaluate(() => {
      probe.pictures = [];
    });
    await page.waitForFunction(
      () => snake.state().phase === "over" || snake.state().step > 40,
      null,
      {
        polling: 200,
      },
    );
    const { frames, link } = await page.evaluate(() => ({
      frames: probe.pictures,
      link: snake.replayLink(),
    }));
    await page.context().close();
    days.push({ dealMs, frameMs: slowest(frames), verifyMs: tool(["verify", link]).ms });
  }
  const summary = (name) => {
    const times = days.map((day) => day[name]);
    return `${fixed(median(times), 1)} ms; ${fixed(Math.max(...times), 1)} at worst`;
  };
  row("Opening the daily, over a week", summary("dealMs"));
  row("The slowest frame of a script's short run on it", summary("frameMs"));
  row("`snake verify` on that run", summary("verifyMs"));
}
