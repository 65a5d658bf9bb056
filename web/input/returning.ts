// The date moves on, and other tabs store things, while this page is not looking.
import type { Game } from "../engine.ts";
import { msUntilTomorrow } from "../system/calendar.ts";

// Another tab's import changes thousands of keys, and they are worth only one look.
const quietMs = 250;

export function connectReturning({ engine }: Game): void {
  let storageTimer = 0;
  let midnightTimer = 0;

  function waitForMidnight(): void {
    clearTimeout(midnightTimer);
    midnightTimer = setTimeout(refresh, msUntilTomorrow() + 1000);
  }

  function refresh(): void {
    waitForMidnight();
    if (!document.hidden) engine.refresh();
  }

  addEventListener("focus", refresh);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("storage", () => {
    clearTimeout(storageTimer);
    storageTimer = setTimeout(refresh, quietMs);
  });
  waitForMidnight();
}
