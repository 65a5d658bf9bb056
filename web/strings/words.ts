// The player's language, and everything worded in it.
import { all, label } from "../page/dom.ts";
import { en, type Phrase } from "./en.ts";
import { type Language, languageFor } from "./language.ts";
import { zh } from "./zh.ts";

const phrasebooks = { en, "zh-Hans": zh };

let language: Language = "en";

/** Words the whole page afresh, unless it is in that language already. Says whether it did. */
export function speak(choice: string): boolean {
  const wanted = languageFor(choice);
  if (wanted === language) return false;
  language = wanted;
  document.documentElement.lang = language;
  document.body.lang = language;
  for (const element of all("[data-text]")) {
    element.textContent = term(element.dataset.text ?? "");
  }
  for (const element of all("[data-label]")) {
    label(element, term(element.dataset.label ?? ""));
  }
  return true;
}

export function say(phrase: Phrase, ...values: (string | number)[]): string {
  const template = phrasebooks[language][phrase];
  return template.replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}

/** For a key made from the engine's text, which the compiler cannot check. */
export function term(key: string, ...values: (string | number)[]): string {
  return Object.hasOwn(en, key) ? say(key as Phrase, ...values) : key;
}

/** For content, which brings its own names. */
export function inOwnLanguage({
  name,
  chineseName,
}: Record<"name" | "chineseName", string>): string {
  return language === "en" ? name : chineseName;
}
