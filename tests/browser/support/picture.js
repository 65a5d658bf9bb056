// What the player really sees of the board, read from a screenshot.
import { expect } from "@playwright/test";

/** Two colours further apart than this are plainly different. */
const plainDifference = 60;

export const distance = (one, other) => Math.hypot(...one.map((value, at) => value - other[at]));

export const brightness = ([red, green, blue]) => (red + green + blue) / 3;

export async function screenshotOfBoard(game) {
  await game.catchUp();
  const clip = await game.canvas.boundingBox();
  return game.page.screenshot({ clip, style: "#overlay, #notices { visibility: hidden }" });
}

/** The mean colour round the middle of each cell, as drawn: a turned board has its sides swapped. */
export async function coloursOfCells(game, columns, rows) {
  const png = (await screenshotOfBoard(game)).toString("base64");
  const colours = await game.page.evaluate(
    async ([data, across, down]) => {
      const image = await createImageBitmap(await (await fetch(`data:;base64,${data}`)).blob());
      const { width, height } = image;
      const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
      pen.drawImage(image, 0, 0);
      // The frame is about a fiftieth of the short side, all the way round.
      const frame = Math.max(5 * devicePixelRatio, Math.min(width, height) / 55);
      const middle = (cell, count, side) => frame + ((cell + 0.5) * (side - 2 * frame)) / count;
      return Array.from({ length: across * down }, (_, index) => {
        const x = middle(index % across, across, width);
        const y = middle(Math.floor(index / across), down, height);
        // One pixel might fall on a pale spot of the snake's pattern.
        const side = Math.max(1, Math.round(width / across / 3));
        const patch = pen.getImageData(x - side / 2, y - side / 2, side, side).data;
        const sumOf = (channel) =>
          patch.reduce((sum, value, at) => (at % 4 === channel ? sum + value : sum), 0);
        return [0, 1, 2].map((channel) => sumOf(channel) / side ** 2);
      });
    },
    [png, columns, rows],
  );
  const field = colours.toSorted((a, b) => brightness(a) - brightness(b))[colours.length >> 1];
  const at = ([x, y]) => colours[y * columns + x];
  return { field, at, isMarked: (cell) => distance(at(cell), field) > plainDifference };
}

/** The snake and the food are where state() says, and the rest of the board is bare. */
export async function expectBoardDrawn(game, { isTurned = false } = {}) {
  const { width, height, body, food } = await game.state();
  const asDrawn = ([x, y]) => (isTurned ? [height - 1 - y, x] : [x, y]);
  const cells = await coloursOfCells(game, ...(isTurned ? [height, width] : [width, height]));
  // Between steps the head is still on its way, so the cell behind it stands for the snake.
  expect(cells.isMarked(asDrawn(body[1])), "the snake is drawn").toBe(true);
  expect(cells.isMarked(asDrawn(food[0])), "the food is drawn").toBe(true);

  const everyCell = Array.from({ length: width * height }, (_, index) => [
    index % width,
    Math.floor(index / width),
  ]);
  const isNearSomething = ([x, y]) =>
    [...body, ...food].some(([a, b]) => Math.abs(a - x) <= 1 && Math.abs(b - y) <= 1);
  const strays = everyCell.filter(
    (cell) => !isNearSomething(cell) && cells.isMarked(asDrawn(cell)),
  );
  expect(strays, "marks on empty cells").toEqual([]);
  return cells;
}
