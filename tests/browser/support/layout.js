import { expect } from "@playwright/test";

/** Runs in the page, and describes whatever is too small, cut off or on top of something else. */
function findLayoutFaults() {
  const faults = [];
  const panel = document.querySelector("dialog[open]");
  const shown = (selector) =>
    [...(panel ?? document.body).querySelectorAll(selector)].filter((part) =>
      part.checkVisibility(),
    );
  const nameOf = (part) => part.id || part.ariaLabel || part.textContent.trim() || part.outerHTML;
  const boxOf = (part) => part.getBoundingClientRect();
  const isWithin = (inner, outer) =>
    inner.left > outer.left - 1 &&
    inner.right < outer.right + 1 &&
    inner.top > outer.top - 1 &&
    inner.bottom < outer.bottom + 1;

  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth || scrollHeight > clientHeight) faults.push("the page scrolls");

  const ruler = document.body.appendChild(document.createElement("div"));
  ruler.style = `position: fixed; inset: ${["top", "right", "bottom", "left"]
    .map((side) => `env(safe-area-inset-${side})`)
    .join(" ")}`;
  const safeArea = boxOf(ruler);
  ruler.remove();

  const targets = shown("button, select, input, textarea");
  for (const target of targets) {
    const { width, height } = boxOf(target);
    const least = target.closest("#pad") ? 56 : 44;
    if (Math.min(width, height) < least - 0.1)
      faults.push(`${nameOf(target)} is under ${least} px`);
    if (target.matches("button") && target.scrollWidth > target.clientWidth + 1) {
      faults.push(`the words on ${nameOf(target)} do not fit`);
    }
  }

  const parts = [...targets, ...shown("#canvas, #scoreboard > div, #chips li, .card, .pill")];
  const liesOnBoard = (part) => part.closest("#overlay");
  for (const [index, part] of parts.entries()) {
    const box = boxOf(part);
    // A panel may scroll up and down, but not sideways.
    const room = panel
      ? { left: safeArea.left, right: safeArea.right, top: -Infinity, bottom: Infinity }
      : safeArea;
    const holder = part.parentElement.closest("#chips, .card");
    if (!isWithin(box, room) || (holder && !isWithin(box, boxOf(holder)))) {
      faults.push(`${nameOf(part)} is cut off`);
    }
    for (const other of parts.slice(0, index)) {
      if (part.contains(other) || other.contains(part)) continue;
      if ([part, other].some(liesOnBoard) && [part.id, other.id].includes("canvas")) continue;
      const { left, right, top, bottom } = boxOf(other);
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      if (across > 1 && down > 1) faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  }
  return faults;
}

export async function expectTidyLayout(game, moment) {
  await game.page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
  });
  await game.catchUp();
  expect.soft(await game.page.evaluate(findLayoutFaults), moment).toEqual([]);
}

/** One canvas pixel to each pixel of the screen, and as large as its room allows. */
export async function expectSharpBoard(game) {
  await game.catchUp();
  const { stretch, roomUsed } = await game.canvas.evaluate((canvas) => {
    const { width, height } = canvas.getBoundingClientRect();
    const room = canvas.parentElement.getBoundingClientRect();
    return {
      stretch: [width * devicePixelRatio - canvas.width, height * devicePixelRatio - canvas.height],
      roomUsed: Math.max(width / room.width, height / room.height),
    };
  });
  expect(Math.hypot(...stretch), "pixels of stretch").toBeLessThan(0.5);
  expect(roomUsed).toBeGreaterThan(0.85);
  expect(roomUsed).toBeLessThanOrEqual(1);
}
