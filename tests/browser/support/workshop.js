import { routeOf } from "./cells.js";

export const bendText = `name: Round the bend
..........
.oo>...*..
.....###..
.*...#@...
.....#....
..........
`;

/** It finishes that level, in more moves than it need take. */
export const longWayRound = routeOf("RRRRRDDDDLLLLLLLUURDDRRRRRUUL");

/** Where a cell is on the screen, while the whole board is shown. */
export async function placeOf(game, [column, row]) {
  const { x, y, width, height } = await game.canvas.boundingBox();
  const state = await game.state();
  const ratio = await game.page.evaluate(() => devicePixelRatio);
  const leastMargin = 5;
  const cell = Math.min(
    (width - 2 * leastMargin) / state.width,
    (height - 2 * leastMargin) / state.height,
  );
  const side = Math.floor(cell * ratio - 7 / state.width) / ratio;
  return {
    x: x + width / 2 + (column + 0.5 - state.width / 2) * side,
    y: y + height / 2 + (row + 0.5 - state.height / 2) * side,
  };
}

export async function dragMouse(game, cells, button = "left") {
  const { mouse } = game.page;
  for (const [index, cell] of cells.entries()) {
    const { x, y } = await placeOf(game, cell);
    await mouse.move(x, y);
    if (index === 0) await mouse.down({ button });
  }
  await mouse.up({ button });
  await game.catchUp();
}

export const brush = (game, letter) => game.page.locator(`#brushes [data-letter="${letter}"]`);
export const verdictOf = (game) => game.page.locator("#verdict-text");

export async function linkOfDraft(game) {
  await game.catchUp();
  return game.inPanel("share-level", (panel) => panel.locator("textarea").inputValue());
}
