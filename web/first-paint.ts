// Runs in the head, so that nothing is ever painted in the wrong theme or language.
import { languageFor } from "./strings/language.ts";
import { attempt } from "./system/attempt.ts";

// Preferences are stored as a query, with the names that the address uses.
const stored = attempt(() => localStorage.getItem("snake.preferences"), null);
const choices = new URLSearchParams(`${location.search}&${stored}`.toLowerCase());
const root = document.documentElement;

root.dataset.theme = choices.get("theme")?.trim() ?? "auto";
root.lang = languageFor(choices.get("lang")?.trim() ?? "auto");
