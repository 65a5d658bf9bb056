#include "autopilot/tour.h"

#include <algorithm>
#include <utility>

namespace snake::pilot {

Tour::Tour(const Lattice& lattice, std::vector<Cell> cells)
    : cells_(std::move(cells)), placeOf_(lattice.table<Cell>(0)) {
  numberCells();
}

Tour Tour::comb(const Lattice& lattice) {
  // Rows are swept in pairs, so if only the width is even, columns play the part of rows.
  const Grid& grid = lattice.grid();
  const bool transposed = grid.height % 2 != 0 && grid.width % 2 == 0;
  const int width = transposed ? grid.height : grid.width;
  const int height = transposed ? grid.width : grid.height;

  std::vector<Cell> cells;
  const auto visit = [&](int x, int y) {
    cells.push_back(lattice.cellAt(transposed ? Point{y, x} : Point{x, y}));
  };

  // With two odd sides, the top two rows are swept as one, in a zigzag that leaves out the twin.
  int row = 0;
  if (lattice.foldsTwin()) {
    visit(1, 0);
    for (int x = 2; x < width; ++x) {
      visit(x, x % 2);
      visit(x, 1 - x % 2);
    }
    row = 2;
  }
  for (; row < height; ++row) {
    const bool leftwards = (height - row) % 2 != 0;
    for (int x = 1; x < width; ++x) visit(leftwards ? width - x : x, row);
  }
  for (int y = height - 1; y >= 0; --y) visit(0, y);
  return {lattice, std::move(cells)};
}

bool Tour::carries(const Position& position) const {
  const int lap = static_cast<int>(cells_.size());
  const int start = placeOf_[position.tail()];
  int reached = -1;
  for (const Cell cell : position.body()) {
    const int fromTail = placeOf_[cell] - start + (placeOf_[cell] < start ? lap : 0);
    if (fromTail <= reached) return false;
    reached = fromTail;
  }
  return after(position.head()) != position.behind();
}

bool Tour::turnToCarry(const Position& position) {
  if (carries(position)) return true;
  reverse();
  return carries(position);
}

void Tour::reverse() {
  std::ranges::reverse(cells_);
  numberCells();
}

void Tour::numberCells() {
  Cell place = 0;
  for (const Cell cell : cells_) placeOf_[cell] = place++;
}

}  // namespace snake::pilot
