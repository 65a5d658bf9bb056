export type Language = "en" | "zh-Hans";

const languages = new Map<string, Language>([
  ["en", "en"],
  ["zh", "zh-Hans"],
]);

/** The chosen one, or else the browser's first that the game speaks. */
export function languageFor(choice: string): Language {
  const spoken = [choice, ...navigator.languages].map((tag) =>
    languages.get(tag.slice(0, 2).toLowerCase()),
  );
  return spoken.find(Boolean) ?? "en";
}
