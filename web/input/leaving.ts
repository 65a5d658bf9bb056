// The snake must never die unseen, nor a run be lost with its page.
import type { Game } from "../engine.ts";

export function connectLeaving({ engine }: Game): void {
  const leave = (): void => engine.leave();
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  // The browser keeps the Esc that ends full screen to itself.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
  matchMedia("(orientation: portrait)").addEventListener("change", leave);
}
