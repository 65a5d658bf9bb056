// The Workshop: painting, its answers, and levels on their way in and out.
import {
  desk,
  fixed,
  laptop,
  median,
  msPerCall,
  openGame,
  pictureRow,
  row,
  scatteredBoards,
  slowest,
} from "./harness.js";

// Runs in the page.
function addWorkshopProbe() {
  window.paste = (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  };
  window.verdict = () => document.getElementById("verdict-text").textContent;
  // The frames that follow an act, until the loop sleeps, each with the verdict that it showed.
  window.framesAfter = (act) =>
    new Promise((resolve) => {
      let timer = 0;
      probe.pictures = [];
      probe.onPicture = () => {
        probe.pictures.at(-1).verdict = verdict();
        clearTimeout(timer);
        timer = setTimeout(resolve, 80, probe.pictures);
      };
      act();
    });
}

const openWorkshop = (browser, device = laptop) =>
  openGame(browser, device, "play=workshop", addWorkshopProbe);
const boardsOf = (kind) => scatteredBoards(kind).split("---\n");
const isAnswered = ({ verdict }) => !verdict.startsWith("Thinking");

// The brush enters a new cell on every frame, which is as often as a browser reports a pointer.
async function paintOn(browser, board, measure) {
  const page = await openWorkshop(browser, desk);
  await page.evaluate((text) => paste(text), board);
  const { x, y, width, height } = await page.locator("#canvas").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.evaluate(
    ([left, top, side]) => {
      const cells = snake.state().height;
      let dabs = 0;
      probe.onPicture = () => {
        const [line, along] = [Math.floor(++dabs / cells), dabs % cells];
        const [clientX, clientY] = [
          left + (side * (line % 2 ? cells - along : along)) / cells,
          top + (side * ((3 * line) % cells)) / cells,
        ];
        document
          .getElementById("stage")
          .dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }));
      };
      probe.onPicture();
    },
    [x, y, height],
  );
  await pictureRow(browser, page, measure, "ready");
}

export async function painting(browser) {
  await paintOn(
    browser,
    scatteredBoards({ count: 1, side: 24, walls: 20 }),
    "CPU a picture while painting a 24x24 maze",
  );
  await paintOn(
    browser,
    scatteredBoards({ count: 1, side: 15, walls: 20, food: 5 }),
    "The same on a 15x15 level",
  );
  await paintOn(
    browser,
    scatteredBoards({ count: 1, side: 100, walls: 400 }),
    "The same on a 100x100 maze",
  );
}

// Walls in pairs keep the colours even, so that the answer takes a search.
const withPairedWalls = (board) => board.replace(/#\./g, "##");

export async function answers(browser) {
  const page = await openWorkshop(browser);
  const cut = (board) => board.split("\n").slice(0, 21).join("\n");
  for (const [measure, boards] of [
    ["24x21 mazes", boardsOf({ count: 150, side: 24, walls: 12 }).map(withPairedWalls).map(cut)],
    [
      "24x21 mazes that wrap",
      boardsOf({ count: 150, side: 24, walls: 24 }).map(
        (board) => `edges: wrap\n${cut(withPairedWalls(board))}`,
      ),
    ],
    ["100x100 mazes", boardsOf({ count: 20, side: 100, walls: 30 }).map(withPairedWalls)],
    ["15x15 levels with 6 food", boardsOf({ count: 30, side: 15, walls: 25, food: 6 })],
    ["100x100 levels with 100 food", boardsOf({ count: 3, side: 100, walls: 600, food: 100 })],
  ]) {
    const series = [];
    for (const board of boards)
      series.push(await page.evaluate((text) => framesAfter(() => paste(text)), board));
    const waits = series.map((frames) => 1 + frames.findIndex(isAnswered));
    const atOnce = waits.filter((frames) => frames === 1).length;
    row(
      `The answer for ${boards.length} ${measure}`,
      `${atOnce} in the first frame; at worst ${Math.max(...waits)} frames; slowest frame ${fixed(slowest(series.flat()), 1)} ms`,
    );
  }
  row("`state()` on the last of them", `${fixed(await msPerCall(page, "state"))} ms`);
  await page.context().close();
}

export async function levelLinks(browser) {
  for (const kind of [
    { count: 9, side: 15, walls: 45, food: 6 },
    { count: 3, side: 100, walls: 600, food: 8 },
  ]) {
    const page = await openWorkshop(browser);
    const codes = [];
    for (const board of boardsOf(kind)) {
      await page.evaluate(
        (text) => framesAfter(() => paste(text)),
        `name: A walk in the park\n${board}`,
      );
      await page.locator("[data-opens=share-level]").click();
      codes.push(await page.locator("#level-link").inputValue());
      await page.keyboard.press("Escape");
    }
    const solved = codes.filter(Boolean);
    const times = await page.evaluate(
      (each) =>
        each.map((code) => {
          const start = performance.now();
          paste(code);
          return performance.now() - start;
        }),
      solved,
    );
    await page.context().close();
    row(
      `A named level's code, ${kind.side}x${kind.side} with ${kind.walls} scattered walls, median of ${solved.length}`,
      `${median(solved.map((code) => code.length))} letters; opens in ${fixed(median(times), 1)} ms`,
    );
  }

  for (const count of [500, 5000]) {
    const page = await openWorkshop(browser);
    const start = performance.now();
    await page.evaluate(
      (text) => paste(text),
      scatteredBoards({ count, side: 15, walls: 45, food: 6 }),
    );
    await page.locator("#notices p").waitFor();
    const imported = performance.now();
    const listMs = await page.evaluate(() => {
      const before = performance.now();
      document.querySelector("[data-opens=my-levels]").click();
      return performance.now() - before;
    });
    await page.context().close();
    row(
      `Importing ${count} levels; listing them`,
      `${fixed(imported - start, 0)} ms; ${fixed(listMs, 0)} ms`,
    );
  }
}
