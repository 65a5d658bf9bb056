// The guarantee, checked on every snake that a tiny board can hold and every place for its food.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "players/autopilot/autopilot.h"
#include "players/autopilot/lap.h"
#include "players/tour/finder.h"
#include "support/tally.h"

namespace snake::test {

using pilot::Lap;
using pilot::Position;

// A step by the game's rules, but with no new food. False for a crash or a reversal.
inline bool stepOn(Board& board, Direction direction) {
  const Point cell = board.grid().next(board.snake().head(), direction);
  if (direction == opposite(board.snake().heading()) || !board.canEnter(cell, direction))
    return false;
  if (board.at(cell) == Tile::food) {
    board.takeFood(cell);
  } else {
    board.popTail();
  }
  board.pushHead(cell, direction);
  return true;
}

inline Direction alongLap(const Lap& lap, const Position& position) {
  return position.lattice().sideTowards(position.head(), lap.nextStep(position));
}

template <class Choose>
bool eatsInTime(Board board, Choose choose) {
  const int cells = board.grid().cellCount();
  for (int step = 0; step < cells * cells; ++step) {
    const std::optional<Direction> direction = choose(board);
    if (!direction || !stepOn(board, *direction)) return false;
    if (board.food().empty()) return true;
  }
  return false;
}

// Calls visit(board) for every snake that leaves a cell to spare.
template <class Visit>
void forEachSnake(const Level& level, Visit visit) {
  const Board bare(level, Outlook::plain);
  const auto growInto = [](std::vector<Board>& boards, const Board& board, Point cell,
                           Direction side) {
    if (board.isFree(cell)) boards.emplace_back(board).pushHead(cell, side);
  };
  std::vector<Board> waiting;
  for (int index = 0; index < level.grid.cellCount(); ++index)
    growInto(waiting, bare, level.grid.cellAt(index), Direction::up);
  while (!waiting.empty()) {
    const Board board = std::move(waiting.back());
    waiting.pop_back();
    if (board.isFull()) continue;
    visit(board);
    for (const Direction side : allDirections)
      growInto(waiting, board, level.grid.next(board.snake().head(), side), side);
  }
}

// Only food beside the head can affect a step, so this covers any number of food, anywhere.
inline void checkSteps(const Lattice& lattice, const Lap& lap, const Board& unfed, Tally& tally) {
  std::vector<Board> boards{unfed};
  for (const Direction side : allDirections) {
    const Point cell = unfed.grid().next(unfed.snake().head(), side);
    if (unfed.at(cell) != Tile::floor) continue;
    const std::vector<Board> withoutIt = boards;
    for (const Board& board : withoutIt) boards.emplace_back(board).addFood({.cell = cell});
  }
  for (Board& board : boards) {
    // In a game, the last free cell always has food.
    if (board.freeCount() == 1 && board.food().empty()) board.addFood({.cell = board.freeCell(0)});
    tally.add(stepOn(board, alongLap(lap, {lattice, board})) && lap.carries({lattice, board}));
  }
}

// Calls visit(board) with the food on each free cell in turn.
template <class Visit>
void forEachMeal(const Board& unfed, Visit visit) {
  for (int number = 0; number < unfed.freeCount(); ++number) {
    Board board = unfed;
    board.addFood({.cell = unfed.freeCell(number)});
    visit(board);
  }
}

// A level with one seat, and nobody in it yet.
inline Level emptyLevel(const Grid& grid, std::vector<Point> walls = {}) {
  return {.grid = grid, .walls = std::move(walls), .snakes = {{.head = {}, .length = 0}}};
}

struct LapChecks {
  Tally steps;  // a carried snake's next step is safe, and leaves it carried
  Tally meals;  // those steps reach the food
};

inline LapChecks checkLap(const Level& level) {
  const Lattice lattice(level.grid, level.walls);
  const Lap lap(lattice, findTour(lattice).value());
  LapChecks checks;
  forEachSnake(level, [&](const Board& unfed) {
    if (!lap.carries({lattice, unfed})) return;
    checkSteps(lattice, lap, unfed, checks.steps);
    forEachMeal(unfed, [&](const Board& start) {
      checks.meals.add(
          eatsInTime(start, [&](const Board& board) { return alongLap(lap, {lattice, board}); }));
    });
  });
  return checks;
}

// Wherever the autopilot claims the guarantee, it keeps it, and reaches the food.
inline Tally checkClaims(const Level& level) {
  Tally tally;
  forEachSnake(level, [&](const Board& unfed) {
    forEachMeal(unfed, [&](const Board& start) {
      Autopilot autopilot;
      autopilot.choose(start);
      if (!autopilot.guaranteed()) return;
      tally.add(eatsInTime(start, [&](const Board& board) {
        const Direction direction = autopilot.choose(board);
        return autopilot.guaranteed() ? std::optional(direction) : std::nullopt;
      }));
    });
  });
  return tally;
}

// Every straight snake of one to three cells, which includes every start.
inline void checkStarts(const Level& level, Tally& tally) {
  const Lattice lattice(level.grid, level.walls);
  const Tour tour = findTour(lattice).value();
  const Board bare(level, Outlook::plain);
  for (const Cell tail : lattice.floor()) {
    for (const Direction heading : allDirections) {
      Board board = bare;
      for (Point head = lattice.pointOf(tail); board.snake().length() < 3 && board.isFree(head);
           head = level.grid.next(head, heading)) {
        board.pushHead(head, heading);
        tally.add(Lap::carrying({lattice, board}, tour).has_value());
      }
    }
  }
}

}  // namespace snake::test
