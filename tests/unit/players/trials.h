// Whole games played by the autopilot, for the unit tests and the long proofs.
#pragma once

#include <cstdint>
#include <optional>

#include "content/presets.h"
#include "content/start.h"
#include "players/autopilot/autopilot.h"
#include "players/tour_checks.h"
#include "rules/game.h"
#include "support/players.h"

namespace snake::test {

inline Direction choiceOf(Autopilot& autopilot, const Game& game) {
  return game.withSight([&](const Board& board) { return autopilot.choose(board); });
}

// Far more steps than any game needs that is getting somewhere.
inline bool hasStalled(const Game& game) {
  const std::int64_t cells = game.board().grid().cellCount();
  return game.steps() > cells * cells;
}

// Whether it wins, having claimed the guarantee on every step.
inline bool winsAsGuaranteed(Game& game, Autopilot& autopilot) {
  while (!game.isOver() && !hasStalled(game)) {
    game.step(autopilot.choose(game.board()));
    if (!autopilot.guaranteed()) return false;
  }
  return game.end() == End::won;
}

// Any preset's start, either edge, any number of food and any maze, with sides from the range.
inline Settings untwistedSettings(std::uint32_t seed, Range sides) {
  Random random(seed);
  const auto pick = [&](const auto& choices) {
    return choices[static_cast<std::size_t>(random.below(static_cast<int>(choices.size())))];
  };
  Settings settings = pick(presets).settings;
  settings.width = random.between(sides.lowest, sides.highest);
  settings.height = random.between(sides.lowest, sides.highest);
  settings.edges = random.below(2) == 0 ? Edges::wall : Edges::wrap;
  settings.food = pick(foodCounts);
  if (settings.hasRoomForMaze())
    settings.maze = static_cast<Maze>(random.next() % mazeNames.size());
  return settings;
}

// The deal with scattered walls in place of its maze, if they leave a tour and room to start.
inline std::optional<Game> gameAmongScatteredWalls(const Deal& deal) {
  Random random(deal.seed, 'w');
  Level level{.grid = deal.settings.grid()};
  level.walls = scatteredWalls(level.grid, random.between(1, level.grid.cellCount() / 12), random);
  const auto pose = startPose(level.grid, level.walls, deal.settings.start, deal.seed);
  if (!pose || !findTour(Lattice(level.grid, level.walls))) return std::nullopt;
  level.snakes = {*pose};
  return Game(level, {.food = deal.settings.food}, deal.seed);
}

// Heads straight for the food, with no thought for later, until the snake is that long. False if
// it dies first.
inline bool growCarelessly(Game& game, int length) {
  while (game.board().snake().length() < length && !game.isOver() && !hasStalled(game)) {
    game.step(towardsFood(game.board()));
  }
  return game.board().snake().length() >= length && !game.isOver();
}

// Whether it finds its way to the guarantee, and keeps it.
inline bool winsAfterTakingOver(Game& game, Autopilot& autopilot) {
  do {
    game.step(autopilot.choose(game.board()));
  } while (!autopilot.guaranteed() && !game.isOver() && !hasStalled(game));
  return winsAsGuaranteed(game, autopilot);
}

}  // namespace snake::test
