// The oldest browsers cannot be run here, so the built files are read for what they would lack.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { tooNewInMarkup, tooNewInScript, tooNewInStyles } from "./support/compatibility.js";
import { inCheckout } from "./support/paths.js";

const read = (path) => readFileSync(inCheckout(path), "utf8");
const contentsOf = (tag) =>
  [...read("dist/index.html").matchAll(RegExp(`<${tag}>(.*?)</${tag}>`, "gs"))]
    .map(([, contents]) => contents)
    .join("\n");

// The game is whole without these. A script must check for one before using it.
const optional = [
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "contain-intrinsic-size",
  "content-visibility",
  "cursor",
  "forced-color-adjust",
  "resize",
  "text-size-adjust",
  "navigator.share",
  "navigator.vibrate",
  "navigator.wakeLock",
  "<input autocapitalize>",
  "<link blocking>",
  "<textarea autocapitalize>",
];

const needed = (features) =>
  features.filter((feature) => !optional.includes(feature.split(": ")[0]));

test("the styles need nothing newer than the oldest browsers", () => {
  expect(contentsOf("style")).toContain("--ink:");
  expect(needed(tooNewInStyles(contentsOf("style")))).toEqual([]);
});

test("nor do the scripts", () => {
  const scripts = contentsOf("script") + read("dist/service-worker.js");
  expect(scripts).toContain("WebAssembly");
  // Emscripten is given the same browsers, and checks for what its own script uses.
  const emscriptens = new Set(read("build/web/engine.js").match(/\w+/g));
  const isOurs = (feature) => !emscriptens.has(feature.split(".").at(-1));
  const xzExports = "memory";
  const found = tooNewInScript(scripts, `${read("build/web/engine.d.ts")} ${xzExports}`);
  expect(needed(found).filter(isOurs)).toEqual([]);
});

test("nor does the markup", () => {
  const markup = read("dist/index.html").replace(/<(script|style)\b.*?<\/\1>/gs, "");
  expect(needed(tooNewInMarkup(markup))).toEqual([]);
});

test("newer features are caught, and older ones are not", () => {
  const styles = "a{color:light-dark(red,#000);field-sizing:content;top:min(1px,2dvh)}";
  expect(tooNewInStyles(`${styles}@starting-style{a:popover-open,a:has(b){top:0}}`)).toEqual([
    "light-dark()",
    "field-sizing",
    "field-sizing: content",
    ":popover-open",
    "@starting-style",
  ]);
  const script = "a.checkVisibility();URL.parse(b);JSON.parse(c);requestIdleCallback(d);e.at(0)";
  expect(tooNewInScript(script)).toEqual(["requestIdleCallback", "URL.parse", ".checkVisibility"]);
  expect(tooNewInMarkup('<dialog closedby="any" inert><search>')).toEqual([
    "<dialog closedby>",
    "<search>",
  ]);
});
