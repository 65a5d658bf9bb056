// Finds what a page uses that one of the oldest browsers lacks, going by MDN's data.
// It matches names, not types: a member is caught only if no API by that name is old enough.
import { createRequire } from "node:module";
import { mdnTargets } from "../../../tools/lib/targets.js";

const { api, css, html, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, ...groups]) => groups);
const childrenOf = (feature) => Object.entries(feature).filter(([key]) => key !== "__compat");
const descendantsOf = (feature) =>
  childrenOf(feature).flatMap((child) => [child, ...descendantsOf(child[1])]);

function isBy(version, oldest) {
  const number = String(version).replace("≤", "");
  return /^\d/.test(number) && number.localeCompare(oldest, "en", { numeric: true }) <= 0;
}

/** A prefixed form counts if the text has it too. */
function isInAll(name, feature, text) {
  return mdnTargets.every(([browser, oldest]) =>
    [feature.__compat.support[browser] ?? []]
      .flat()
      .some(
        ({ version_added, version_removed, flags, prefix = "", alternative_name = name }) =>
          isBy(version_added, oldest) &&
          !isBy(version_removed, oldest) &&
          !flags &&
          text.includes(prefix + alternative_name),
      ),
  );
}

/** Each use is its label, its name in the text, and the features that it might be. */
function tooNew(text, uses) {
  const isTooNew = ([, name, ...candidates]) => {
    const features = candidates.filter((feature) => feature?.__compat);
    return features.length > 0 && !features.some((feature) => isInAll(name, feature, text));
  };
  return [...new Set(uses.filter(isTooNew).map(([label]) => label))];
}

const named = (entries, name) => entries.filter(([key]) => key === name).map(([, value]) => value);

export function tooNewInStyles(text) {
  const types = descendantsOf(css.types);
  const atRules = css["at-rules"];
  const declarations = matches(text, /[{;]([a-z-]+):([^;{}]+)(?=[;}])/g);
  const preludes = matches(text, /([^{};]+){/g).join();
  return tooNew(text, [
    ...declarations.flatMap(([property, value]) => [
      [property, property, css.properties[property]],
      ...matches(value, /(?<![\w-])([a-z-]+)/g).map(([word]) => [
        `${property}: ${word}`,
        word,
        css.properties[property]?.[word],
      ]),
      ...matches(value, /([a-z-]+)\(/g).map(([name]) => [`${name}()`, name, ...named(types, name)]),
      ...matches(value, /\d([a-z]+)\b/g).map(([unit]) => [unit, unit, css.types.length[unit]]),
    ]),
    ...matches(preludes, /:([a-z-]+)/g).map(([name]) => [`:${name}`, name, css.selectors[name]]),
    ...matches(preludes, /@([a-z-]+)/g).map(([name]) => [`@${name}`, name, atRules[name]]),
    ...matches(preludes, /\(([a-z-]+)/g).map(([name]) => [name, name, atRules.media[name]]),
    ...matches(preludes, /(&)/g).map(([sign]) => [sign, sign, css.selectors.nesting]),
  ]);
}

/** The declarations name the engine's members, which are no more the browser's than the script's. */
export function tooNewInScript(text, declarations = "") {
  const interfaces = { ...api, ...javascript.builtins };
  const members = Object.values(interfaces).flatMap(childrenOf);
  const globals = { navigator: api.Navigator, document: api.Document, window: api.Window };
  const ownNames = new Set([
    ...matches(text, /[{,](\w+)(?::|\([^()]*\){)/g).flat(),
    ...matches(declarations, /(\w+)/g).flat(),
  ]);
  return tooNew(text, [
    ...matches(text, /(?<![\w."`-])([A-Z]\w{2,}|[a-z]{2}\w+(?=\())/g).map(([name]) => [
      name,
      name,
      interfaces[name] ?? api.Window[name],
    ]),
    ...matches(text, /(?<![\w.])(\w+)\??\.(\w+)/g).map(([owner, name]) => [
      `${owner}.${name}`,
      name,
      globals[owner]?.[name] ??
        api[owner]?.[`${name}_static`] ??
        javascript.builtins[owner]?.[name],
    ]),
    // A dot inside a quoted key is no member.
    ...matches(text, /(?<!navigator|document|window|"\w+)\.(\w+)/g)
      .filter(([name]) => !ownNames.has(name))
      .map(([name]) => [
        `.${name}`,
        name,
        ...named(members, name),
        ...named(members, `${name}_static`),
      ]),
  ]);
}

export function tooNewInMarkup(text) {
  return tooNew(
    text,
    matches(text, /<([a-z]+)([^>]*)>/g).flatMap(([tag, attributes]) => [
      [`<${tag}>`, tag, html.elements[tag]],
      ...matches(attributes.replace(/"[^"]*"/g, ""), /([\w-]+)/g).map(([name]) => [
        `<${tag} ${name}>`,
        name,
        html.elements[tag]?.[name] ?? html.global_attributes[name],
      ]),
    ]),
  );
}
