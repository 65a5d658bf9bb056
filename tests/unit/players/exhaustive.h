// The guarantee, checked on every snake that the streets can carry and every place for its food.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "players/autopilot/autopilot.h"
#include "players/autopilot/wanderer.h"
#include "support/tally.h"

namespace snake::test {

using pilot::Cell;
using pilot::Lattice;
using pilot::Position;
using pilot::Streets;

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

// Some step is permitted, and every permitted step is safe and leaves the snake on the streets.
inline bool staysOnStreets(const Lattice& lattice, const Streets& streets, const Board& board) {
  const Position position(lattice, board);
  bool canGoOn = false;
  for (const Direction direction : allDirections) {
    if (!streets.permit(position, lattice.next(position.head(), direction))) continue;
    Board next = board;
    if (!stepOn(next, direction) || !streets.carry(Position(lattice, next))) return false;
    canGoOn = true;
  }
  return canGoOn;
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

inline std::optional<Direction> wanderOn(const Streets& streets, pilot::Wanderer& wanderer,
                                         const Position& position) {
  wanderer.noteVisit(position.head());
  return position.lattice().sideTowards(position.head(), wanderer.stepAlong(streets, position));
}

inline bool wandererEats(const Lattice& lattice, const Streets& streets, const Board& start) {
  pilot::Wanderer wanderer(lattice);
  return eatsInTime(
      start, [&](const Board& board) { return wanderOn(streets, wanderer, {lattice, board}); });
}

inline bool autopilotEats(const Board& start) {
  Autopilot autopilot;
  return eatsInTime(start, [&](const Board& board) {
    const Direction direction = autopilot.choose(board);
    return autopilot.guaranteed() ? std::optional(direction) : std::nullopt;
  });
}

// Calls visit(board) for every snake of two cells or more that lies along the streets with a cell
// to spare. It does not ask Streets::carry(), which is under test.
template <class Visit>
void forEachSnake(const Lattice& lattice, const Streets& streets, Visit visit) {
  const Grid& grid = lattice.grid();
  std::vector<Board> waiting;
  for (Cell cell = 0; cell < lattice.outside(); ++cell) {
    waiting.emplace_back(grid).pushHead(lattice.pointOf(cell), Direction::up);
  }
  const Point corner = lattice.pointOf(streets.spareCorner());
  const Point twin = corner + Point{corner.x == 0 ? 1 : -1, corner.y == 0 ? 1 : -1};
  while (!waiting.empty()) {
    const Board board = std::move(waiting.back());
    waiting.pop_back();
    const bool hasBothTwins = board.at(corner) == Tile::snake && board.at(twin) == Tile::snake;
    if (hasBothTwins || board.isFull()) continue;
    if (board.snake().length() > 1) visit(board);
    const Cell head = lattice.cellAt(board.snake().head());
    for (const Direction side : allDirections) {
      const Cell next = lattice.next(head, side);
      if (streets.exits().leads(head, next) && board.at(lattice.pointOf(next)) == Tile::floor) {
        waiting.emplace_back(board).pushHead(lattice.pointOf(next), side);
      }
    }
  }
}

// Only food beside the head can affect a step, so this covers any number of food, anywhere.
inline void checkSteps(const Lattice& lattice, const Streets& streets, const Board& bare,
                       Tally& tally) {
  std::vector<Board> boards{bare};
  for (const Direction side : allDirections) {
    const Point cell = bare.grid().next(bare.snake().head(), side);
    if (bare.at(cell) != Tile::floor) continue;
    const std::vector<Board> withoutIt = boards;
    for (const Board& board : withoutIt) boards.emplace_back(board).addFood({.cell = cell});
  }
  for (const Board& board : boards) tally.add(staysOnStreets(lattice, streets, board));
}

// With the food on each free cell in turn.
template <class Eats>
void checkMeals(const Board& bare, Tally& tally, Eats eats) {
  for (int index = 0; index < bare.grid().cellCount(); ++index) {
    const Point cell = bare.grid().cellAt(index);
    if (bare.at(cell) != Tile::floor) continue;
    Board board = bare;
    board.addFood({.cell = cell});
    tally.add(eats(board));
  }
}

// Every straight snake of one to three cells, which includes every start.
inline Tally checkStarts(const Grid& grid) {
  const Lattice lattice(grid);
  const std::vector<Streets> layouts = Streets::everyLayout(lattice);
  Tally tally;
  for (int index = 0; index < grid.cellCount(); ++index) {
    for (const Direction heading : allDirections) {
      Board board(grid);
      Point head = grid.cellAt(index);
      for (; board.snake().length() < 3 && grid.contains(head); head = head + offsetOf(heading)) {
        board.pushHead(head, heading);
        const Position position(lattice, board);
        tally.add(std::ranges::any_of(
            layouts, [&](const Streets& streets) { return streets.carry(position); }));
      }
    }
  }
  return tally;
}

}  // namespace snake::test
