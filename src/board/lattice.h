// The floor as numbered cells, with their neighbours looked up rather than worked out.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "board/grid.h"

namespace snake {

using Cell = std::uint16_t;

// For a set of sides.
constexpr unsigned bitOf(Direction side) { return 1U << static_cast<unsigned>(side); }

class Lattice {
 public:
  // A side that wraps must be at least three long, or a cell would be the same neighbour twice.
  explicit Lattice(const Grid& grid, std::span<const Point> walls = {});

  const Grid& grid() const { return grid_; }

  // Every cell that is not a wall, in reading order.
  const std::vector<Cell>& floor() const { return floor_; }
  int floorCount() const { return static_cast<int>(floor_.size()); }

  // Where a step into a wall or over a walled edge leads. It has the last number.
  Cell outside() const { return outside_; }

  Cell cellAt(Point point) const { return static_cast<Cell>(grid_.indexOf(point)); }
  Point pointOf(Cell cell) const { return grid_.cellAt(cell); }
  std::vector<Point> pointsOf(std::span<const Cell> cells) const;

  // By direction. From a wall or the outside, every step leads outside.
  const std::array<Cell, 4>& around(Cell cell) const { return neighbours_[cell]; }
  Cell next(Cell cell, Direction side) const {
    return neighbours_[cell][static_cast<std::size_t>(side)];
  }

  bool areNeighbours(Cell one, Cell other) const {
    return other != outside_ && std::ranges::find(around(one), other) != around(one).end();
  }

  // The two must be neighbours.
  Direction sideTowards(Cell from, Cell to) const {
    const auto& cells = around(from);
    return static_cast<Direction>(static_cast<int>(cells[1] == to) +
                                  2 * static_cast<int>(cells[2] == to) +
                                  3 * static_cast<int>(cells[3] == to));
  }

  // One value for each cell, the outside included.
  template <class Value>
  std::vector<Value> table(Value value) const {
    return std::vector<Value>(neighbours_.size(), value);
  }

 private:
  Grid grid_;
  Cell outside_;
  std::vector<Cell> floor_;
  std::vector<std::array<Cell, 4>> neighbours_;
};

}  // namespace snake
