// What is on the board. It is all that a player sees: there is no seed in it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/grid.h"
#include "core/random.h"
#include "core/settings.h"
#include "core/snake.h"

namespace snake {

enum class Tile : std::uint8_t { free, food, prize, snake, wall };

struct Food {
  static constexpr int unpaired = -1;

  Point cell;
  int number = 0;  // in order of appearance
  int pair = unpaired;
  Point velocity{};
};

class Board {
 public:
  explicit Board(Grid grid, TwistSet twists = 0);

  const Grid& grid() const { return grid_; }
  TwistSet twists() const { return twists_; }
  const Snake& snake() const { return snake_; }
  const std::vector<Food>& food() const { return food_; }
  const std::vector<Point>& walls() const { return walls_; }

  // Beyond a walled edge, all is wall.
  Tile at(Point cell) const {
    return grid_.contains(cell) ? tiles_[static_cast<std::size_t>(grid_.indexOf(cell))]
                                : Tile::wall;
  }

  // The tail's cell is safe, because the tail leaves it on the same step.
  bool isSafe(Point cell) const {
    const Tile tile = at(cell);
    return tile < Tile::snake || (tile == Tile::snake && cell == snake_.tail());
  }

  // The safe heading that is the least turn from the present one, if there is any.
  std::optional<Direction> safeHeading() const;

  int freeCount() const;
  int capacity() const { return grid_.cellCount() - static_cast<int>(walls_.size()); }
  bool isFull() const { return snake_.length() == capacity(); }

  // Uniform, and in bounded time however full the board is. There must be a free cell.
  Point randomFreeCell(Random& random) const;

  void pushHead(Point cell, Direction direction) {
    snake_.pushHead(cell, direction);
    set(cell, Tile::snake);
  }

  void popTail() {
    set(snake_.tail(), Tile::free);
    snake_.popTail();
  }

  void moveHeadTo(Point cell);
  void face(Direction direction) { snake_.face(direction); }
  void reverseSnake() { snake_.reverse(); }

  void addWall(Point cell);
  void addFood(const Food& food);
  Food takeFood(Point cell);
  void replaceFood(std::size_t index, const Food& food);
  void addPrize(Point cell) { set(cell, Tile::prize); }
  void removePrize(Point cell) { set(cell, Tile::free); }

 private:
  void set(Point cell, Tile tile) {
    Tile& old = tiles_[static_cast<std::size_t>(grid_.indexOf(cell))];
    freeInRow_[static_cast<std::size_t>(cell.y)] +=
        static_cast<int>(tile == Tile::free) - static_cast<int>(old == Tile::free);
    old = tile;
  }

  Grid grid_;
  TwistSet twists_;
  std::vector<Tile> tiles_;
  std::vector<int> freeInRow_;
  Snake snake_;
  std::vector<Food> food_;
  std::vector<Point> walls_;
};

}  // namespace snake
