// Where to steer, worked out from window.snake.state() as a player would from the picture.
import { execFileSync } from "node:child_process";
import { routeOf } from "./cells.js";
import { inCheckout } from "./paths.js";

const offsets = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

const opposites = { up: "down", down: "up", left: "right", right: "left" };

function moved([x, y], direction) {
  return [x + offsets[direction][0], y + offsets[direction][1]];
}

/** The shortest way to any food that keeps off the edges, the walls and the body. */
export function routeToFood({ body, food, walls, width, height, heading }) {
  const wanted = new Set(food.map(String));
  const taken = new Set([...body, ...walls, moved(body[0], opposites[heading])].map(String));
  const queue = [{ cell: body[0], route: [] }];
  for (const { cell, route } of queue) {
    if (wanted.has(String(cell))) return route;
    for (const direction of Object.keys(offsets)) {
      const next = moved(cell, direction);
      const [x, y] = next;
      if (x < 0 || y < 0 || x >= width || y >= height || taken.has(String(next))) continue;
      taken.add(String(next));
      queue.push({ cell: next, route: [...route, direction] });
    }
  }
  throw new Error("No food can be reached");
}

/** One lap of a board of even height: to and fro along the rows, and home up the first column. */
export function lapFrom(start, { width, height }) {
  const directionAt = ([x, y]) => {
    if (x === 0) return y === 0 ? "right" : "up";
    if (y % 2 === 0) return x === width - 1 ? "down" : "right";
    return x === 1 && y < height - 1 ? "down" : "left";
  };
  const lap = [];
  for (let cell = start; lap.length < width * height; cell = moved(cell, lap.at(-1))) {
    lap.push(directionAt(cell));
  }
  return lap;
}

/** The native solver's way through the first level. */
export function firstSolution() {
  const file = inCheckout("src/content/journey/1-garden.txt");
  const [line] = execFileSync(inCheckout("build/native/snake"), ["solve", file], {
    encoding: "utf8",
  }).split("\n");
  return routeOf(JSON.parse(line).moves);
}
