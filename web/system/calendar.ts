// The engine counts dates as days since 1970-01-01, on the player's own calendar.
const msPerDay = 86_400_000;

export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / msPerDay;
}

export function dateText(day: number): string {
  return new Date(day * msPerDay).toISOString().slice(0, 10);
}

export function msUntilTomorrow(): number {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/** One letter or character, in the page's language. */
export function weekdayOf(day: number): string {
  const format = { weekday: "narrow", timeZone: "UTC" } as const;
  return new Date(day * msPerDay).toLocaleDateString(document.documentElement.lang, format);
}
