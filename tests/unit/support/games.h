// Making games and playing them, for every layer's tests.
#pragma once

#include <doctest/doctest.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "board/readout.h"
#include "formats/options.h"
#include "rules/game.h"
#include "support/levels.h"
#include "support/players.h"

namespace snake::test {

inline std::vector<Point> bodyOf(const Board& board, Seat seat = 0) {
  return cellsFromHead(board.snake(seat));
}

inline std::vector<Point> foodOf(const Board& board) {
  std::vector<Point> cells;
  cells.reserve(board.food().size());
  for (const Food& food : board.food()) cells.push_back(food.cell);
  return cells;
}

inline const Death& deathIn(const Game& game, Seat seat) {
  const std::optional<Death>& death = game.match()->deaths()[seat];
  if (!death) throw std::logic_error("the snake is alive");
  return *death;
}

inline bool looksTheSame(const Game& one, const Game& other) {
  return one.steps() == other.steps() && one.score() == other.score() && one.end() == other.end() &&
         one.heading() == other.heading() && one.stopwatch() == other.stopwatch() &&
         bodyOf(one.board()) == bodyOf(other.board()) &&
         foodOf(one.board()) == foodOf(other.board()) &&
         one.board().walls() == other.board().walls();
}

// Rows are padded with floor, to eight cells by six.
inline Game drawn(std::vector<std::string> rows) {
  rows.resize(6);
  std::string text;
  for (const std::string& row : rows) text += row + std::string(8 - row.size(), '.') + '\n';
  return gameOn(text);
}

// Plays greedily until that much food has been eaten.
inline void eatUntil(Game& game, int foodEaten) {
  while (game.world().foodEaten < foodEaten && !game.isOver()) game.step(towardsFood(game.board()));
  REQUIRE(game.world().foodEaten == foodEaten);
}

// A world with the snake on the given cells, tail first, for trying one twist by itself.
inline World worldWith(const Settings& settings, const std::vector<Point>& tailFirst) {
  World world{.rules = {.food = settings.food}, .board = Board(settings.grid())};
  Point previous = tailFirst.front() - offsetOf(Direction::right);
  for (const Point cell : tailFirst) {
    for (const Direction direction : allDirections) {
      if (previous + offsetOf(direction) == cell) world.board.pushHead(cell, direction);
    }
    previous = cell;
  }
  return world;
}

}  // namespace snake::test
