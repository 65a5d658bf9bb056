// Small pictures that the engine draws, each only once it has been scrolled into view.
import type { Game } from "../engine.ts";
import { create } from "../page/dom.ts";

const cssPx = 88;

export interface Picture {
  canvas: HTMLCanvasElement;
  /** Has it drawn again, if its subject, the theme or the player's look has changed. */
  refresh(subject?: string): void;
}

const painters = new WeakMap<Element, () => void>();
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    watcher.unobserve(target);
    painters.get(target)?.();
  }
});

export function createPicture(game: Game, draw: (sidePx: number) => Uint8Array): Picture {
  const canvas = create("canvas");
  let drawnFor = "";
  painters.set(canvas, () => {
    const side = Math.round(cssPx * Math.min(Math.max(devicePixelRatio, 1.5), 2.5));
    const pixels = new Uint8ClampedArray(draw(side));
    Object.assign(canvas, { width: side, height: side });
    if (pixels.length > 0) canvas.getContext("2d")?.putImageData(new ImageData(pixels, side), 0, 0);
  });
  return {
    canvas,
    refresh(subject) {
      const { hue, pattern, fruit } = game.model.choices;
      const style = String([subject, document.documentElement.dataset.theme, hue, pattern, fruit]);
      if (drawnFor !== style) watcher.observe(canvas);
      drawnFor = style;
    },
  };
}

/** Of the snake that wears that look: the player's own is the first. */
export function createPortrait(game: Game, look: number): Picture {
  const picture = createPicture(game, (side) => game.engine.preview("snakes", String(look), side));
  picture.canvas.className = "portrait";
  return picture;
}
