// The board as a graph of numbered cells, which is all that the planners know of its shape.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/board.h"

namespace snake::pilot {

using Cell = std::uint16_t;

// Cells to visit, the next one first.
using Route = std::vector<Cell>;

class Lattice {
 public:
  // A board with two odd sides has a cell too many for a round trip. But a trip round the corner
  // may pass through either of these two cells, so a lattice for touring counts them as one.
  static constexpr Point corner{0, 0};
  static constexpr Point twin{1, 1};

  Lattice() = default;

  // Every step that the rules allow.
  static Lattice whole(const Board& board);

  // A lattice that has a round trip through all its cells, and in which every step changes colour
  // on a chessboard. For that it has no twin, and no step across the edge of an odd side.
  static Lattice forTouring(const Grid& grid);

  const Grid& grid() const { return grid_; }
  bool foldsTwin() const { return foldsTwin_; }
  int cellCount() const { return cellCount_; }

  // Stands for every wall, and is its own neighbour. The other cells have lower numbers.
  Cell wall() const { return static_cast<Cell>(grid_.cellCount()); }

  Cell next(Cell cell, Direction direction) const {
    return neighbours_[cell][static_cast<std::size_t>(direction)];
  }
  const std::array<Cell, 4>& neighbours(Cell cell) const { return neighbours_[cell]; }

  // Empty unless the two cells are neighbours.
  std::optional<Direction> sideTowards(Cell from, Cell to) const {
    for (const Direction side : allDirections) {
      if (next(from, side) == to) return side;
    }
    return std::nullopt;
  }

  Cell cellAt(Point point) const {
    if (!grid_.contains(point)) return wall();
    return static_cast<Cell>(grid_.indexOf(foldsTwin_ && point == twin ? corner : point));
  }
  Point pointOf(Cell cell) const { return grid_.cellAt(cell); }

  // One value for each cell, and one for the wall.
  template <class Value>
  std::vector<Value> table(Value value) const {
    return std::vector<Value>(neighbours_.size(), value);
  }

 private:
  template <class Allows>
  Lattice(const Grid& grid, Allows allowsStep);

  Grid grid_;
  bool foldsTwin_ = false;
  int cellCount_ = 0;
  std::vector<std::array<Cell, 4>> neighbours_;
};

}  // namespace snake::pilot
