#include "board/lattice.h"

namespace snake {

Lattice::Lattice(const Grid& grid, std::span<const Point> walls)
    : grid_(grid),
      outside_(static_cast<Cell>(grid.cellCount())),
      floor_(outside_),
      neighbours_(outside_ + 1U, {outside_, outside_, outside_, outside_}) {
  for (Cell cell = 0; cell < outside_; ++cell) floor_[cell] = cell;
  for (const Point wall : walls) floor_[cellAt(wall)] = outside_;

  const auto connect = [this](Cell from, Direction side, Cell to) {
    if (from == outside_ || to == outside_) return;
    neighbours_[from][static_cast<std::size_t>(side)] = to;
    neighbours_[to][static_cast<std::size_t>(opposite(side))] = from;
  };
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      const Cell cell = floor_[cellAt({x, y})];
      const int right = x + 1 < grid.width ? x + 1 : 0;
      const int below = y + 1 < grid.height ? y + 1 : 0;
      if (right > 0 || grid.wraps) connect(cell, Direction::right, floor_[cellAt({right, y})]);
      if (below > 0 || grid.wraps) connect(cell, Direction::down, floor_[cellAt({x, below})]);
    }
  }
  std::erase(floor_, outside_);
}

std::vector<Point> Lattice::pointsOf(std::span<const Cell> cells) const {
  std::vector<Point> points(cells.size());
  std::ranges::transform(cells, points.begin(), [this](Cell cell) { return pointOf(cell); });
  return points;
}

}  // namespace snake
