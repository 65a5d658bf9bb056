// window.snake, the interface for scripts. It is documented in docs/bots.md, and kept stable.
import type { Direction, Game, Snapshot } from "./engine.ts";
import { linkTo } from "./system/link.ts";

type Cell = [x: number, y: number];

interface State extends Omit<Snapshot, "end"> {
  end: Exclude<Snapshot["end"], ""> | null;
  body: Cell[];
  food: Cell[];
  walls: Cell[];
}

type StepListener = (state: State) => void;

declare global {
  interface Window {
    snake: {
      state(): State;
      turn(direction: string): void;
      onStep(listener: StepListener): () => void;
      replayLink(): string;
    };
  }
}

const directions: Direction[] = ["up", "down", "left", "right"];

function cellsIn(bytes: Uint8Array): Cell[] {
  const cells: Cell[] = [];
  for (let at = 0; at < bytes.length; at += 2) cells.push([bytes[at] ?? 0, bytes[at + 1] ?? 0]);
  return cells;
}

export function connectBots({ engine }: Game): { onStep(): void } {
  const subscriptions = new Set<{ listener: StepListener }>();

  function state(): State {
    const snapshot = engine.snapshot();
    return {
      ...snapshot,
      end: snapshot.end || null,
      body: cellsIn(engine.body()),
      food: cellsIn(engine.food()),
      walls: cellsIn(engine.walls()),
    };
  }

  window.snake = {
    state,
    replayLink: () => linkTo(engine.runCode()),

    turn(direction) {
      const known = directions.find((name) => name === String(direction).trim().toLowerCase());
      if (!known)
        throw new RangeError(`turn() takes ${directions.join(", ")}, not ${String(direction)}`);
      engine.steerByScript(known);
    },

    onStep(listener) {
      if (typeof listener !== "function") throw new TypeError("onStep() takes a function");
      const subscription = { listener };
      subscriptions.add(subscription);
      engine.reportSteps(true);
      return () => {
        subscriptions.delete(subscription);
        engine.reportSteps(subscriptions.size > 0);
      };
    },
  };

  return {
    onStep() {
      for (const { listener } of [...subscriptions]) {
        try {
          listener(state());
        } catch (error) {
          console.error(error);
        }
      }
    },
  };
}
