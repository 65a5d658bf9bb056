// Whole games played by the autopilot, for the unit tests and the long proofs.
#pragma once

#include <cstdint>

#include "content/presets.h"
#include "players/autopilot/autopilot.h"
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

// Any preset's start, either kind of edge and any number of food, with sides from the range.
inline Settings plainSettings(std::uint32_t seed, Range sides) {
  Random random(seed);
  const auto pick = [&](const auto& choices) {
    return choices[static_cast<std::size_t>(random.below(static_cast<int>(choices.size())))];
  };
  Settings settings = pick(presets).settings;
  settings.width = random.between(sides.lowest, sides.highest);
  settings.height = random.between(sides.lowest, sides.highest);
  settings.edges = random.below(2) == 0 ? Edges::wall : Edges::wrap;
  settings.food = pick(foodCounts);
  return settings;
}

// Heads straight for the food, with no thought for streets, until the snake is that long. False if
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
