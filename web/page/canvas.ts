// Tells the engine how much room the board has, and frames the canvas as the engine answers.
import type { Game } from "../engine.ts";
import { all, byId, setAttribute } from "./dom.ts";
import type { Part } from "./part.ts";

const dark = matchMedia("(prefers-color-scheme: dark)");
const contrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const portrait = matchMedia("(orientation: portrait)");

function onPixelRatioChange(react: () => void): void {
  const changed = (): void => {
    react();
    onPixelRatioChange(react);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
    once: true,
  });
}

export function measureStage({ engine }: Game): void {
  const { width, height } = byId("stage").getBoundingClientRect();
  byId("game").style.setProperty("--stage-width", `${width}px`);
  byId("game").style.setProperty("--stage-height", `${height}px`);
  engine.surround({
    stage: { width, height, pixelRatio: devicePixelRatio, isPortrait: portrait.matches },
    prefersDark: dark.matches,
    prefersContrast: contrast.matches,
    prefersStillness: stillness.matches,
  });
}

export function connectCanvas(game: Game): Part {
  const { engine } = game;
  const stage = byId("stage");
  const { style } = byId("game");
  const root = document.documentElement;
  const measure = (): void => measureStage(game);
  let shownTheme = "";

  // A lost context may never come back, so the picture moves to a new canvas at once.
  function replaceCanvas({ target }: Event): void {
    const lost = byId("canvas");
    if (target !== lost) return;
    lost.replaceWith(lost.cloneNode());
    engine.reopenScreen();
    engine.leave();
  }

  new ResizeObserver(measure).observe(stage);
  onPixelRatioChange(measure);
  for (const query of [dark, contrast, stillness]) query.addEventListener("change", measure);
  stage.addEventListener("webglcontextlost", replaceCanvas, true);

  return {
    update(_, { theme, width, height }) {
      style.setProperty("--board-width", `${width}px`);
      style.setProperty("--board-height", `${height}px`);
      if (shownTheme === theme) return;
      shownTheme = theme;
      root.dataset.theme = theme;
      for (const meta of all("meta[name=theme-color]"))
        setAttribute(meta, "content", getComputedStyle(root).backgroundColor);
    },
  };
}
