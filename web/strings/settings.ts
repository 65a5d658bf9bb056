// A board's settings in words.
import type { Choices, Game, Level, LevelTitle, Model, Notice, OptionName } from "../engine.ts";
import { isolated } from "./figures.ts";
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
export function twistChips(board: Choices, drawing?: LevelTitle): Chip[] {
  const chips = twistsIn(board).map((twist): Chip => [twist, term(`twists.${twist}`)]);
  if (board.maze !== "none") chips.push(["maze", term(`maze.${board.maze}`)]);
  if (board.drawing && !drawing?.isLevel)
    chips.push(["maze", drawing ? drawingName(drawing) : say("drawnMaze")]);
  if (board.food !== "1") chips.push(["food", say("foodCount", board.food)]);
  return chips;
}

export function refusalText({ otherTwist, reason }: Notice): string {
  return say(
    "notWith",
    otherTwist ? term(`twists.${otherTwist}`) : say("versus"),
    say(`conflict.${reason}`),
  );
}

export const levelName = (level: Level): string => inOwnLanguage(level);
export const worldName = ({ world }: Level): string => inOwnLanguage(world);
export const levelTitle = (level: Level): string =>
  say("levelTitle", level.number, levelName(level));

export function drawingName({ name, isLevel }: LevelTitle): string {
  return name ? isolated(name) : say(isLevel ? "drawnLevel" : "drawnMaze");
}

/** What a game is played on, if not on a board that its settings make. */
type Place = Pick<Model, "level" | "drawing">;

export const isLevel = ({ level, drawing }: Place): boolean =>
  level !== undefined || drawing?.isLevel === true;

export const countsMoves = ({ speed }: Choices, place: Place): boolean =>
  speed === "step" || isLevel(place);

export const hintOfferText = ({ level }: Place): string =>
  say(level ? "offerHint" : "offerPlainHint");

/** Empty unless it is a level, of the Journey's or a player's. */
export function placeTitle({ level, drawing }: Place): string {
  if (level) return levelTitle(level);
  return drawing?.isLevel ? drawingName(drawing) : "";
}

export function boardText(game: Game, board: Choices, place: Place): string {
  const textOf = (name: OptionName): string => valueText(game, name, board[name]);
  if (isLevel(place)) return `${placeTitle(place)} · ${textOf("speed")}`;
  const ownRules = [textOf("edges"), textOf("start"), say("pointCount", board.points)];
  const soloRules = board.preset ? [textOf("preset")] : ownRules;
  const rules = board.snakes ? [textOf("edges")] : soloRules;
  const goal = board.goal === "fill" ? [] : [textOf("goal")];
  const twists = twistChips(board, place.drawing).map(([, text]) => text);
  return [...goal, ...rules, textOf("size"), textOf("speed"), ...twists].join(" · ");
}
