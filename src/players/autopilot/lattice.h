// The board's cells by number, with their neighbours looked up rather than worked out.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/grid.h"

namespace snake::pilot {

using Cell = std::uint16_t;

// Cells to visit, the next one first.
using Route = std::vector<Cell>;

// Every step changes colour on a chessboard, as the streets need. So where a board wraps round an
// odd number of cells, that edge counts as a wall.
class Lattice {
 public:
  explicit Lattice(const Grid& grid) : grid_(grid) {
    neighbours_.assign(outside() + 1U, {outside(), outside(), outside(), outside()});
    for (Cell cell = 0; cell < outside(); ++cell) {
      for (const Direction side : allDirections) {
        const Point from = pointOf(cell);
        const Point to = grid.next(from, side);
        const bool changesColour = (from.x + from.y + to.x + to.y) % 2 != 0;
        if (changesColour) neighbours_[cell][static_cast<std::size_t>(side)] = cellAt(to);
      }
    }
  }

  const Grid& grid() const { return grid_; }

  // Stands for everything beyond a walled edge, and is its own neighbour. It has the last number.
  Cell outside() const { return static_cast<Cell>(grid_.cellCount()); }

  Cell cellAt(Point point) const {
    return grid_.contains(point) ? static_cast<Cell>(grid_.indexOf(point)) : outside();
  }
  Point pointOf(Cell cell) const { return grid_.cellAt(cell); }

  Cell next(Cell cell, Direction side) const {
    return neighbours_[cell][static_cast<std::size_t>(side)];
  }

  // Empty unless the two cells are neighbours.
  std::optional<Direction> sideTowards(Cell from, Cell to) const {
    for (const Direction side : allDirections) {
      if (next(from, side) == to) return side;
    }
    return std::nullopt;
  }

  // One value for each cell, the outside included.
  template <class Value>
  std::vector<Value> table(Value value) const {
    return std::vector<Value>(neighbours_.size(), value);
  }

 private:
  Grid grid_;
  std::vector<std::array<Cell, 4>> neighbours_;
};

}  // namespace snake::pilot
