// A board's settings in words.
import type { Choices, Game, Level, Notice, OptionName } from "../engine.ts";
import { inOwnLanguage, say, term } from "./words.ts";

export type Chip = [icon: string, text: string];

export function valueText({ difficultyOf }: Game, name: OptionName, value: string): string {
  if (name === "size") return value.replace("x", "×");
  if (name === "food") return value;
  if (name === "goal" && value !== "fill") return say("sprint", value);
  if (name !== "speed") return term(`${name}.${value}`);
  const difficulty = difficultyOf(value);
  return difficulty ? term(`difficulty.${difficulty}`) : say("milliseconds", value);
}

export function twistsIn({ twists }: Choices): string[] {
  return twists.split(",").filter(Boolean);
}

/** What sets a board apart, the most striking first. */
export function twistChips(board: Choices): Chip[] {
  const chips = twistsIn(board).map((twist): Chip => [twist, term(`twists.${twist}`)]);
  if (board.maze !== "none") chips.push(["maze", term(`maze.${board.maze}`)]);
  if (board.food !== "1") chips.push(["food", say("foodCount", board.food)]);
  return chips;
}

export function refusalText({ otherTwist, reason }: Notice): string {
  return say("notWith", term(`twists.${otherTwist}`), say(`conflict.${reason}`));
}

export const levelName = (level: Level): string => inOwnLanguage(level);
export const worldName = ({ world }: Level): string => inOwnLanguage(world);
export const levelTitle = (level: Level): string =>
  say("levelTitle", level.number, levelName(level));

export function boardText(game: Game, board: Choices, level: Level | undefined): string {
  const textOf = (name: OptionName): string => valueText(game, name, board[name]);
  if (level) return `${levelTitle(level)} · ${textOf("speed")}`;
  const rules = board.preset
    ? [textOf("preset")]
    : [textOf("edges"), textOf("start"), say("pointCount", board.points)];
  const goal = board.goal === "fill" ? [] : [textOf("goal")];
  const twists = twistChips(board).map(([, text]) => text);
  return [...goal, ...rules, textOf("size"), textOf("speed"), ...twists].join(" · ");
}
