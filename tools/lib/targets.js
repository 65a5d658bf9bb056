// The oldest browsers that the page must work in, as each tool wants them.
import { readFileSync } from "node:fs";
import { browserslistToTargets } from "lightningcss";

const list = new URL("../../web/oldest-browsers.json", import.meta.url);
/** @type {Record<string, string>} */
const oldest = JSON.parse(readFileSync(list, "utf8"));

/** @param {string} name what the tool calls Safari on iOS */
const withIosAs = (name) => Object.entries({ ...oldest, [name]: oldest.safari });

export const mdnTargets = withIosAs("safari_ios");
export const esbuildTargets = withIosAs("ios").map((target) => target.join(""));
export const lightningTargets = browserslistToTargets(
  withIosAs("ios_saf").map((target) => target.join(" ")),
);
