// The player's language, and everything worded in it.
import { all, label } from "../page/dom.ts";
import { en, type Phrase } from "./en.ts";
import { zh } from "./zh.ts";

const phrasebooks = { en, zh };
type Language = keyof typeof phrasebooks;

let language: Language = "en";

function isLanguage(code: string): code is Language {
  return code in phrasebooks;
}

/** Words the whole page afresh, unless it is in that language already. Says whether it did. */
export function speak(choice: string): boolean {
  const codes = [choice, ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
  const wanted = codes.find(isLanguage) ?? "en";
  if (wanted === language) return false;
  language = wanted;
  document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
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

/** For a key made from the engine's identifiers. A test checks that every one has its phrase. */
export function term(key: string, ...values: (string | number)[]): string {
  return key in en ? say(key as Phrase, ...values) : key;
}

export function clockText(seconds: number): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}
