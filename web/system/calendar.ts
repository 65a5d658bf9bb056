// The engine counts dates as days since 1970-01-01, on the player's own calendar.
const msPerDay = 86_400_000;

export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / msPerDay;
}

export function dateText(day: number): string {
  return new Date(day * msPerDay).toISOString().slice(0, 10);
}
