// Places and ways on a board, written shortly.
const ways = { U: "up", R: "right", D: "down", L: "left" };

/** From text such as "4,7 5,7". */
export const cells = (text) => text.split(" ").map((cell) => cell.split(",").map(Number));

/** From moves such as "RRDL". */
export const routeOf = (moves) => [...moves].map((letter) => ways[letter]);
