import { expect } from "@playwright/test";

/** Runs in the page, and describes whatever is too small, cut off, covered or overprinted. */
function findLayoutFaults() {
  for (const animation of document.getAnimations()) animation.finish();
  const faults = [];
  const panel = [...document.querySelectorAll("dialog[open]")].at(-1);
  const shown = (selector) =>
    [...(panel ?? document.body).querySelectorAll(selector)].filter((part) =>
      part.checkVisibility({ visibilityProperty: true }),
    );
  const nameOf = (part) => part.id || part.ariaLabel || part.textContent.trim() || part.outerHTML;
  const boxOf = (part) => part.getBoundingClientRect();
  const isWithin = (inner, outer) =>
    inner.left > outer.left - 1 &&
    inner.right < outer.right + 1 &&
    inner.top > outer.top - 1 &&
    inner.bottom < outer.bottom + 1;
  // Below zero where they overlap.
  const gapBetween = (one, other) =>
    Math.max(
      one.left - other.right,
      other.left - one.right,
      one.top - other.bottom,
      other.top - one.bottom,
    );

  function findSafeArea() {
    const ruler = document.documentElement.appendChild(document.createElement("div"));
    const insets = ["top", "right", "bottom", "left"].map((side) => `env(safe-area-inset-${side})`);
    ruler.style = `position: fixed; inset: ${insets.join(" ")}`;
    const box = boxOf(ruler);
    ruler.remove();
    return box;
  }

  function checkScrolling() {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    if (scrollWidth > clientWidth || scrollHeight > clientHeight) faults.push("the page scrolls");
    for (const card of shown(".card")) {
      if (card.scrollHeight > card.clientHeight + 1) faults.push(`${nameOf(card)} scrolls`);
    }
  }

  function checkTarget(target) {
    const { x, y, width, height } = boxOf(target);
    const least = target.closest(".pad") ? 56 : 44;
    if (Math.min(width, height) < least - 0.1)
      faults.push(`${nameOf(target)} is under ${least} px`);
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!panel && !target.contains(top)) faults.push(`${nameOf(target)} is covered`);
    if (target.matches("button:not(.pad *)") && !target.textContent.trim())
      faults.push(`${nameOf(target)} has only an icon`);
  }

  function checkWords(holder) {
    const words = new Range();
    words.selectNodeContents(holder);
    const [inner, outer] = [boxOf(words), boxOf(holder.closest(".field") ?? holder)];
    const isTooLong = inner.left < outer.left - 1 || inner.right > outer.right + 1;
    if (isTooLong || (holder.matches("button") && !isWithin(inner, outer)))
      faults.push(`the words of ${nameOf(holder)} do not fit`);
  }

  function checkChosenWords(select) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (pen.measureText(select.selectedOptions[0].text).width > room + 1)
      faults.push(`the choice in ${nameOf(select)} does not fit`);
  }

  function checkPlaces(parts, safeArea) {
    // A panel may scroll up and down, but not sideways.
    const room = panel
      ? { left: safeArea.left, right: safeArea.right, top: -Infinity, bottom: Infinity }
      : safeArea;
    for (const [index, part] of parts.entries()) {
      const box = boxOf(part);
      const holder = part.parentElement.closest("#chips, .card");
      if (!isWithin(box, room) || (holder && !isWithin(box, boxOf(holder))))
        faults.push(`${nameOf(part)} is cut off`);
      for (const other of parts.slice(0, index)) {
        const pair = [part, other];
        const isNested = part.contains(other) || other.contains(part);
        const isOnBoard = other.id === "canvas" && part.closest("#overlay");
        const scrollsApart = part.closest(".content") !== other.closest(".content");
        const leastGap = pair.every((each) => each.matches("#scoreboard *")) ? 8 : -1;
        if (!isNested && !isOnBoard && !scrollsApart && gapBetween(box, boxOf(other)) < leastGap)
          faults.push(`${nameOf(part)} runs into ${nameOf(other)}`);
      }
    }
  }

  function checkReachOfThumbs() {
    const [pad] = shown("#pad");
    if (!pad) return;
    for (const control of shown("#restart, #size, #difficulty")) {
      const { left, top, right, bottom } = boxOf(control);
      if (gapBetween(boxOf(control), boxOf(pad)) < 48)
        faults.push(`${nameOf(control)} is near the pad`);
      if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < 15.5)
        faults.push(`${nameOf(control)} is near the edge`);
    }
    const [board] = shown("#stage").map(boxOf);
    if (Math.min(board.width, board.height) < boxOf(pad).height)
      faults.push("the board is smaller than the pad");
  }

  const targets = shown("button, select, input, textarea");
  const readouts =
    "#canvas, #scoreboard > div, #standings li, #chips li:first-child, #prompt span:not(:empty)";
  checkScrolling();
  targets.forEach(checkTarget);
  shown("button, #scoreboard dd, .card :is(h2, p), .field label")
    .filter((holder) => holder.textContent.trim())
    .forEach(checkWords);
  shown(".field select").forEach(checkChosenWords);
  checkPlaces([...shown(`${readouts}, #keys div, .card, #notices p`), ...targets], findSafeArea());
  checkReachOfThumbs();
  return faults;
}

export const layoutFaults = (game) => game.page.evaluate(findLayoutFaults);

export async function expectTidyLayout(game, moment) {
  await game.catchUp();
  expect.soft(await layoutFaults(game), moment).toEqual([]);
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
