// Where and when free play may deal something that gets in the way. Shared runs depend on every
// answer here.
#pragma once

#include <optional>

#include "rules/world.h"

namespace snake {

// No head can meet the cell within three steps.
bool isFarFromHead(const Board& board, Point cell);

// With an open ring all round it, an obstacle can neither cut the board nor make a dead end.
bool standsAlone(const Board& board, Point cell);

inline bool canHoldObstacle(const Board& board, Point cell) {
  return standsAlone(board, cell) && isFarFromHead(board, cell);
}

inline bool isFairPlace(const Board& board, Point cell) {
  return board.isFree(cell) && canHoldObstacle(board, cell);
}

// From here on, pieces give way to plain food, so that the board can be filled.
bool isCrowded(const Board& board);

// Serves the food that is due, at fair places if there are any, so that it can be shut in. On a
// crowded board it serves none.
void serveInTheOpen(World& world);

// Guesses spread things evenly; the sweep after them misses no cell that passes.
template <class Test>
std::optional<Point> findCell(const Grid& grid, Random& random, Test passes) {
  constexpr int guesses = 32;
  for (int attempt = -guesses; attempt < grid.cellCount(); ++attempt) {
    const Point cell = grid.cellAt(attempt < 0 ? random.below(grid.cellCount()) : attempt);
    if (passes(cell)) return cell;
  }
  return std::nullopt;
}

std::optional<Point> findFairPlace(const Board& board, Random& random);
// Within that many rows and columns if it can be, and otherwise anywhere.
std::optional<Point> findFairPlaceNear(const Board& board, Random& random, Point centre, int reach);

}  // namespace snake
