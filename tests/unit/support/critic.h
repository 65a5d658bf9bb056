// Two ways to judge a level by what a player who never thinks ahead would do.
#pragma once

#include <algorithm>
#include <deque>
#include <set>
#include <tuple>

#include "rules/game.h"
#include "solver/moves.h"

namespace snake::test {

inline int cratesFromPlates(const Board& board) {
  int total = 0;
  for (const Piece& crate : board.pieces()) {
    if (crate.kind != &Crates::crate) continue;
    int nearest = board.grid().cellCount();
    for (const Piece& plate : board.pieces()) {
      if (plate.kind == &Crates::plate)
        nearest = std::min(nearest, board.grid().distance(crate.cell, plate.cell));
    }
    total += nearest;
  }
  return total;
}

// A short way to the nearest food, key, push towards a plate or open burrow. None if there is none.
inline Moves wayToNearestGain(const Game& start, bool wantsGolden) {
  const int crateGaps = cratesFromPlates(start.board());
  const auto hasGained = [&](const Game& game) {
    return game.isOver() || game.foodLeft() < start.foodLeft() ||
           (wantsGolden && game.hasTakenGold() != start.hasTakenGold()) ||
           game.board().count(Keys::key) < start.board().count(Keys::key) ||
           cratesFromPlates(game.board()) < crateGaps;
  };
  std::set<std::tuple<int, Direction>> seen;
  for (std::deque<std::pair<Game, Moves>> queue{{start, {}}}; !queue.empty(); queue.pop_front()) {
    for (const int quarters : {0, 1, -1}) {
      auto [game, way] = queue.front();
      game.step(turned(game.heading(), quarters));
      way.push_back(game.progress().last.tried);
      if (game.hasCrashed() || cratesFromPlates(game.board()) > crateGaps) continue;
      if (game.isOver() && wantsGolden && !game.hasTakenGold()) continue;
      if (hasGained(game)) return way;
      const int head = game.board().grid().indexOf(game.board().snake().head());
      if (seen.insert({head, game.heading()}).second) queue.emplace_back(game, way);
    }
  }
  return {};
}

// Until it has won, or can see nothing more to gain.
inline Game playedGreedily(Game game, bool wantsGolden) {
  while (!game.isOver()) {
    const Moves way = wayToNearestGain(game, wantsGolden);
    if (way.empty()) break;
    for (const Direction move : way) game.step(move);
  }
  return game;
}

// A point for each turn, and two for each move that brings the nearest gain no nearer.
inline int difficultyOf(Game game, const Moves& solution) {
  int points = 0;
  std::size_t distance = wayToNearestGain(game, false).size();
  for (const Direction move : solution) {
    if (move != game.heading()) ++points;
    game.step(move);
    if (game.isOver()) break;
    const std::size_t before = std::exchange(distance, wayToNearestGain(game, false).size());
    if (before != 1 && distance >= before) points += 2;
  }
  return points;
}

}  // namespace snake::test
