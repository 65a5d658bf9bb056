// The Journey's map. No level is locked: it only suggests the next.
import type { Game, Level } from "../engine.ts";
import { byId, create, setAttribute, setText } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { starsIn, starsPerLevel } from "../page/stars.ts";
import { levelName, worldName } from "../strings/settings.ts";
import { say } from "../strings/words.ts";
import { closeAnd } from "./dialogs.ts";
import { pickButton } from "./picks.ts";
import { createPicture } from "./pictures.ts";

interface Stop {
  item: HTMLElement;
  show(level: Level, isSuggested: boolean): void;
}

function createStop(game: Game, { number }: Level): Stop {
  const picture = createPicture(game, (side) => game.engine.previewLevel(number, side));
  const [name, stars] = [create("b"), create("span")];
  const play = closeAnd(() => game.engine.playLevel(number));
  const button = pickButton(picture, play, name, stars);
  button.id = `level-${number}`;
  const item = create("li", button);
  return {
    item,
    show(level, isSuggested) {
      picture.refresh();
      setText(name, `${number}. ${levelName(level)}`);
      stars.replaceChildren(starsIn(level.stars));
      setAttribute(button, "aria-current", isSuggested ? "step" : false);
      item.classList.toggle("is-finished", level.stars.finished);
    },
  };
}

export function connectJourney(game: Game): Part {
  const panel = byId<HTMLDialogElement>("journey");
  const worlds = new Map<string, { title: HTMLElement; road: HTMLElement }>();
  const stops = new Map<number, Stop>();
  let wasOpen = false;

  function show(level: Level, isSuggested: boolean): void {
    const world = worlds.get(level.world.id) ?? { title: create("h3"), road: create("ol") };
    if (!worlds.has(level.world.id)) {
      const section = create("section", world.title, world.road);
      section.dataset.world = level.world.id;
      byId("worlds").append(section);
      worlds.set(level.world.id, world);
    }
    setText(world.title, worldName(level));
    const stop = stops.get(level.number) ?? createStop(game, level);
    if (!stops.has(level.number)) world.road.append(stop.item);
    stops.set(level.number, stop);
    stop.show(level, isSuggested);
  }

  panel.addEventListener("close", () => {
    wasOpen = false;
  });

  return {
    update({ journey }) {
      if (!panel.open) return;
      const levels = game.engine.levels();
      for (const level of levels) show(level, level.number === journey.suggested);
      setText(
        byId("journey-stars"),
        say("starCount", journey.stars, starsPerLevel * levels.length),
      );
      if (!wasOpen) byId(`level-${journey.suggested}`).focus();
      wasOpen = true;
    },
  };
}
