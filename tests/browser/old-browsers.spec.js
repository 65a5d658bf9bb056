// The oldest browsers cannot be run here, so the built files are read for what they would lack.
import { readFileSync } from "node:fs";
import { tooNewInMarkup, tooNewInScript, tooNewInStyles } from "./support/compatibility.js";
import { expect, test } from "./support/fixtures.js";
import { inCheckout } from "./support/paths.js";

const read = (path) => readFileSync(inCheckout(path), "utf8");
const contentsOf = (tag) =>
  [...read("dist/index.html").matchAll(RegExp(`<${tag}>(.*?)</${tag}>`, "gs"))]
    .map(([, contents]) => contents)
    .join("\n");

// Each list is exact, so that neither a new feature nor a stale excuse can hide in it.
const optionalStyles = {
  "-webkit-tap-highlight-color": "only browsers that have it flash a tapped control",
  "-webkit-touch-callout": "only Safari has the menu that it turns off",
  cursor: "a touch screen has none",
  "forced-color-adjust": "Safari has no forced colours",
  resize: "a touch screen has no handle to hide",
  "text-size-adjust": "only browsers that have it enlarge text",
};
const optionalMarkup = {
  "<input autocapitalize>": "only on-screen keyboards capitalise, and theirs have it",
  "<textarea autocapitalize>": "the same",
  "<link blocking>": "the page may be painted before all of it has arrived",
};
const optionalMembers = ["share", "vibrate", "wakeLock"];

// Only a touch screen is ever offered vibration.
test.use({ hasTouch: true });

const namesOf = (features) => new Set(features.map((feature) => feature.split(": ")[0]));

test("the styles need nothing newer than the oldest browsers", () => {
  expect(namesOf(tooNewInStyles(contentsOf("style")))).toEqual(
    new Set(Object.keys(optionalStyles)),
  );
});

test("nor does the markup", () => {
  const markup = read("dist/index.html").replace(/<(script|style)\b.*?<\/\1>/gs, "");
  expect(namesOf(tooNewInMarkup(markup))).toEqual(new Set(Object.keys(optionalMarkup)));
});

test("nor do the scripts", () => {
  const scripts = contentsOf("script") + read("dist/service-worker.js");
  // Emscripten is given the same browsers, and checks for what its own script uses.
  const emscriptens = new Set(read("build/web/engine.js").match(/\w+/g));
  const isOurs = (feature) => !emscriptens.has(feature.split(".").at(-1));
  const xzExports = "memory";
  const found = tooNewInScript(scripts, `${read("build/web/engine.d.ts")} ${xzExports}`);
  expect(found.filter(isOurs).sort()).toEqual(optionalMembers.map((name) => `navigator.${name}`));
});

test("without the optional members, a run is played and can be copied", async ({ game, page }) => {
  await page.addInitScript((names) => {
    for (const name of names) delete Navigator.prototype[name];
  }, optionalMembers);
  await game.open("?seed=1");
  await game.finishRun(1);
  await game.inPanel("more", (panel) => expect(panel.getByLabel("Vibration")).toBeHidden());
  await game.click("Share");
  await expect(game.button("Copy code")).toBeVisible();
  await expect(game.button("Send")).toBeHidden();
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
