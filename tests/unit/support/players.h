// Simple players, shared by the tests, the fuzzers and the benchmark.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "board/shortest_way.h"
#include "formats/options.h"
#include "formats/run_code.h"
#include "rules/game.h"

namespace snake::test {

// From "size=6x6&edges=wrap".
inline Settings settingsFrom(std::string_view query) {
  Settings settings;
  for (const Field& field : queryFields(query)) {
    if (!assignSetting(settings, field.name, field.value)) std::abort();
  }
  return settings;
}

// The same for Versus, with a person in each seat.
inline Settings versusFrom(std::string_view query, Seat seats) {
  Settings settings = settingsFrom(query);
  std::fill_n(settings.snakes.begin(), seats, Contender::you);
  return settings;
}

// The safe step that ends nearest to some food.
inline Direction towardsFood(const Board& board) {
  Direction best = board.snake().heading();
  int leastDistance = board.grid().cellCount();
  for (const int quarters : {0, 1, -1}) {
    const Direction direction = turned(board.snake().heading(), quarters);
    const Point cell = board.grid().next(board.snake().head(), direction);
    for (const Food& food : board.food()) {
      if (!board.canEnter(cell, direction) ||
          board.grid().distance(cell, food.cell) >= leastDistance)
        continue;
      best = direction;
      leastDistance = board.grid().distance(cell, food.cell);
    }
  }
  return best;
}

// Along a shortest way to food, if there is one.
inline Direction carefully(const Board& board) {
  const Direction heading = board.snake().heading();
  const Way way =
      shortestWay(board, heading, [&](Point cell) { return board.at(cell) == Tile::food; });
  return way.turns.empty() ? board.safeHeading().value_or(heading) : way.turns.back();
}

// Greedy, with enough safe detours to get round a maze.
inline Direction roaming(const Board& board, Random& random) {
  const Direction whim = turned(board.snake().heading(), random.between(-1, 1));
  const bool isTaken = random.below(4) == 0 && board.canStep(board.snake().head(), whim);
  return isTaken ? whim : towardsFood(board);
}

// For one of several snakes: at random, and seldom into what is already there.
inline Direction wandering(const Board& board, Seat seat, Random& random) {
  const Snake& snake = board.snake(seat);
  const Direction whim = turned(snake.heading(), random.between(-1, 1));
  const bool isTaken = random.below(20) == 0 || board.canStep(snake.head(), whim);
  return isTaken ? whim : board.safeHeading(seat).value_or(whim);
}

// A loop through every cell of a board of even height. It fits the "corner" start.
inline Direction alongTheLoop(const Board& board) {
  const auto [x, y] = board.snake().head();
  const Grid& grid = board.grid();
  if (x == 0) return y == 0 ? Direction::right : Direction::up;
  if (y % 2 == 0) return x == grid.width - 1 ? Direction::down : Direction::right;
  return x == 1 && y != grid.height - 1 ? Direction::down : Direction::left;
}

struct Played {
  Game game;
  Run run;
};

template <class Player>
Played play(const Settings& settings, std::uint32_t seed, int mostSteps, Player player) {
  Played played{gameOf({settings, seed}), Run{{settings, seed}}};
  while (!played.game.isOver() && played.game.steps() < mostSteps) {
    played.run.play(played.game, player(played.game.board()));
  }
  return played;
}

inline Played playRoaming(const Settings& settings, std::uint32_t seed, int mostSteps) {
  Random random(seed);
  return play(settings, seed, mostSteps,
              [&](const Board& board) { return roaming(board, random); });
}

}  // namespace snake::test
