// Runs that no player could make, written to the documented format, and what befalls a link.

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

const bitsOf = (number, width) => number.toString(2).padStart(width, "0");

function countBits(count) {
  const bits = (count + 1).toString(2);
  return "0".repeat(bits.length - 1) + bits;
}

function lettersOf(bits) {
  const sixes = bits.match(/.{1,6}/g).map((six) => Number.parseInt(six.padEnd(6, "0"), 2));
  return sixes.map((value) => alphabet[value]).join("");
}

function sealed(contents) {
  const length = lettersOf(bitsOf(contents.length, 24));
  const guard = [...length].reduce((sum, letter) => sum + alphabet.indexOf(letter), 0) % 64;
  const code = `S1${length}${alphabet[guard]}${contents}`;
  let hash = 0x811c9dc5;
  for (const letter of code) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193) >>> 0;
  return code + [0, 5, 10, 15, 20, 25].map((shift) => alphabet[(hash >>> shift) & 31]).join("");
}

/** A run on 15x15 without a single turn. With wrapped edges it can go on for ever. */
export function straightRun(steps, edges) {
  const [start, speed, points, food, maze, twists] = [0, 150, 1, 1, 0, 0];
  const settings = [15, 15, edges === "wrap" ? 1 : 0, start, speed, points, food, maze, twists];
  const [seed, flags, turns, speedChanges] = [1, "00", 0, 0];
  const bits = [
    ...settings.map(countBits),
    bitsOf(seed, 32),
    flags,
    ...[steps, turns, speedChanges].map(countBits),
  ];
  return sealed(lettersOf(bits.join("")));
}

/** Each with the words that its message must have. */
export function badCodes(code) {
  return [
    [code.slice(0, -9), "it is cut off"],
    [code.slice(0, 12) + (code[12] === "A" ? "B" : "A") + code.slice(13), "altered or damaged"],
    [`S9${code.slice(2)}`, "from a newer version"],
    [straightRun(2_000_000_000, "wrap"), "it is too long"],
    [straightRun(1000, "wall"), "do not make a legal game"],
    ["hello", "not a link, code or file"],
  ];
}

/** The same link as chat apps and mail deliver it. */
export function mangledLinks(home, code) {
  const [front, back] = [code.slice(0, 15), code.slice(15)];
  return {
    "a space": `${home}#run=${front} ${back}`,
    "a quoted line break": `${home}#run=${front}\r\n> ${back}`,
    "percent-escapes": `${home}#run%3D${front}%0A${back}`,
    "a full stop": `${home}#run=${code}.`,
    "a bracket": `${home}#run=${code})`,
    "tracking before": `${home}?utm_source=chat&fbclid=a1#run=${code}`,
    "tracking after": `${home}#run=${code}&utm_source=chat`,
  };
}
