// What a new drawing can start from.
import type { Game } from "../engine.ts";
import { byId, create, setText } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { closeAnd } from "../panels/dialogs.ts";
import { pickButton } from "../panels/picks.ts";
import { createPicture } from "../panels/pictures.ts";
import { levelName } from "../strings/settings.ts";
import { say, term } from "../strings/words.ts";

interface Starter {
  group: string;
  title(): string;
  draw(sidePx: number): Uint8Array;
  start(): void;
}

function startersIn({ engine, menu }: Game): Starter[] {
  const mazes = menu("maze").map((maze) => ({
    group: "maze-starters",
    title: () => (maze === "none" ? say("blank") : term(`maze.${maze}`)),
    draw: (side: number) => engine.previewStarter(maze, side),
    start: () => engine.startFromMaze(maze),
  }));
  const levels = engine.levels().map((level) => ({
    group: "journey-starters",
    title: () => `${level.number}. ${levelName(level)}`,
    draw: (side: number) => engine.previewLevel(level.number, side),
    start: () => engine.startFromJourney(level.number),
  }));
  return [...mazes, ...levels];
}

function createStarter(game: Game, { group, title, draw, start }: Starter): () => void {
  const picture = createPicture(game, draw);
  const name = create("b");
  byId(group).append(pickButton(picture, closeAnd(start), name));
  return () => {
    setText(name, title());
    picture.refresh();
  };
}

export function connectStarters(game: Game): Part {
  const panel = byId<HTMLDialogElement>("new-level");
  let shows: (() => void)[] | undefined;
  return {
    update() {
      if (!panel.open) return;
      shows ??= startersIn(game).map((starter) => createStarter(game, starter));
      for (const show of shows) show();
    },
  };
}
