// The walls seen so far. In fog a board shows only the near ones, and a player remembers the rest.
#pragma once

#include <vector>

#include "autopilot/lattice.h"
#include "core/board.h"
#include "core/twists/catalogue.h"

namespace snake::pilot {

class WallMemory {
 public:
  explicit WallMemory(const Lattice& lattice) : lattice_(lattice), isKnown_(lattice.table(false)) {}

  const std::vector<Cell>& walls() const { return walls_; }

  void look(const Board& board) {
    // A snake that has shrunk, or has yet to grow, may be in a new game with other walls.
    const int length = board.snake().length();
    const bool isSameGame = length >= lastLength_ && length > longestStart;
    if ((board.twists() & twistBit<Fog>) == 0 || !isSameGame) forget();
    lastLength_ = length;

    for (const Point wall : board.walls()) {
      const Cell cell = lattice_.cellAt(wall);
      if (!isKnown_[cell]) walls_.push_back(cell);
      isKnown_[cell] = true;
    }
  }

 private:
  static constexpr int longestStart = 3;

  void forget() {
    for (const Cell cell : walls_) isKnown_[cell] = false;
    walls_.clear();
  }

  const Lattice& lattice_;
  std::vector<bool> isKnown_;
  std::vector<Cell> walls_;
  int lastLength_ = 0;
};

}  // namespace snake::pilot
