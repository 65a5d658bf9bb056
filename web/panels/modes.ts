// The Modes panel: a row for each twist in the engine's catalogue, and whether a maze fits.
import type { Game } from "../engine.ts";
import { byId, create, enable, setIcon, setText } from "../page/dom.ts";
import type { Part } from "../page/part.ts";
import { say, term } from "../strings/words.ts";

function worded(tag: "b" | "small", key: string): HTMLElement {
  const element = create(tag, term(key));
  element.dataset.text = key;
  return element;
}

export function connectModes({ engine, menu, limits }: Game): Part {
  const switches = menu("twists").map((twist) => {
    const input = Object.assign(create("input"), { type: "checkbox", value: twist });
    const row = create(
      "label",
      create("span", worded("b", `twists.${twist}`), worded("small", `twists.${twist}.about`)),
      input,
    );
    row.className = "option";
    setIcon(row, twist);
    byId("twist-list").append(row);
    return input;
  });

  byId("twist-list").addEventListener("change", () => {
    engine.choose(
      "twists",
      switches.flatMap(({ checked, value }) => (checked ? value : [])).join(),
    );
  });

  return {
    update({ hasRoomForMaze }) {
      const active = engine.choice("twists").split(",");
      for (const input of switches) input.checked = active.includes(input.value);
      enable(byId("maze"), hasRoomForMaze);
      setText(
        byId("maze-note"),
        hasRoomForMaze ? say("maze.about") : say("notice.maze_needs_room", limits.smallestMazeSide),
      );
    },
  };
}
