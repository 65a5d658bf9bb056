// A round trip through every cell of a lattice. The whole guarantee rests on Tour::carries().
#pragma once

#include <vector>

#include "autopilot/position.h"

namespace snake::pilot {

class Tour {
 public:
  Tour() = default;

  // Each cell must neighbour the one before it, and the first must neighbour the last.
  Tour(const Lattice& lattice, std::vector<Cell> cells);

  // Back and forth along the rows, and home along the side.
  static Tour comb(const Lattice& lattice);

  const std::vector<Cell>& cells() const { return cells_; }
  Cell after(Cell cell) const { return cells_[(placeOf_[cell] + 1U) % cells_.size()]; }

  // Whether the tour meets the body's cells in order from tail to head, with or without gaps, and
  // does not ask the snake to reverse. Then the cell after the head is free or the tail's, and a
  // step into it leaves the body in order. So following the tour fills the board.
  bool carries(const Position& position) const;

  // Runs the tour the other way if need be. False if neither way carries the snake.
  bool turnToCarry(const Position& position);

 private:
  void reverse();
  void numberCells();

  std::vector<Cell> cells_;
  std::vector<Cell> placeOf_;
};

}  // namespace snake::pilot
