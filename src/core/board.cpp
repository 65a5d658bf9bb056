#include "core/board.h"

#include <algorithm>
#include <numeric>

namespace snake {

Board::Board(Grid grid, TwistSet twists)
    : grid_(grid),
      twists_(twists),
      tiles_(static_cast<std::size_t>(grid.cellCount())),
      freeInRow_(static_cast<std::size_t>(grid.height), grid.width),
      snake_(grid.cellCount()) {}

std::optional<Direction> Board::safeHeading() const {
  for (const int quarters : {0, 1, -1}) {
    const Direction direction = turned(snake_.heading(), quarters);
    if (isSafe(grid_.next(snake_.head(), direction))) return direction;
  }
  return std::nullopt;
}

int Board::freeCount() const { return std::accumulate(freeInRow_.begin(), freeInRow_.end(), 0); }

Point Board::randomFreeCell(Random& random) const {
  // Guessing first gives two racers the same cell, although their snakes differ.
  constexpr int guesses = 16;
  for (int guess = 0; guess < guesses; ++guess) {
    const int index = random.below(grid_.cellCount());
    if (tiles_[static_cast<std::size_t>(index)] == Tile::free) return grid_.cellAt(index);
  }
  int toSkip = random.below(freeCount());
  Point cell;
  for (const int freeCells : freeInRow_) {
    if (toSkip < freeCells) break;
    toSkip -= freeCells;
    ++cell.y;
  }
  while (at(cell) != Tile::free || toSkip-- > 0) ++cell.x;
  return cell;
}

void Board::moveHeadTo(Point cell) {
  set(snake_.head(), Tile::free);
  snake_.popHead();
  pushHead(cell, snake_.heading());
}

void Board::addWall(Point cell) {
  set(cell, Tile::wall);
  walls_.push_back(cell);
}

void Board::addFood(const Food& food) {
  set(food.cell, Tile::food);
  food_.push_back(food);
}

Food Board::takeFood(Point cell) {
  const auto found = std::ranges::find(food_, cell, &Food::cell);
  const Food taken = *found;
  food_.erase(found);
  set(cell, Tile::free);
  return taken;
}

void Board::replaceFood(std::size_t index, const Food& food) {
  set(food_[index].cell, Tile::free);
  set(food.cell, Tile::food);
  food_[index] = food;
}

}  // namespace snake
