// The walls seen so far. In fog a board shows only the near ones, and a player remembers the rest.
#pragma once

#include <vector>

#include "board/board.h"
#include "players/autopilot/lattice.h"

namespace snake::pilot {

class WallMemory {
 public:
  explicit WallMemory(const Lattice& lattice) : lattice_(lattice), isKnown_(lattice.table(false)) {}

  const std::vector<Cell>& walls() const { return walls_; }

  void look(const Board& board) {
    if (board.outlook() != Outlook::partial || mayBeNewGame(board)) forget();
    lastLength_ = board.snake().length();
    lastHead_ = board.snake().head();

    for (const Point wall : board.walls()) {
      const Cell cell = lattice_.cellAt(wall);
      if (!isKnown_[cell]) walls_.push_back(cell);
      isKnown_[cell] = true;
    }
  }

 private:
  static constexpr int longestStart = 3;

  // The snake has shrunk, or it is as short as at a start and has jumped.
  bool mayBeNewGame(const Board& board) const {
    const Snake& snake = board.snake();
    const bool hasJumped = board.grid().next(lastHead_, snake.heading()) != snake.head();
    return snake.length() < lastLength_ || (snake.length() <= longestStart && hasJumped);
  }

  void forget() {
    for (const Cell cell : walls_) isKnown_[cell] = false;
    walls_.clear();
  }

  const Lattice& lattice_;
  std::vector<bool> isKnown_;
  std::vector<Cell> walls_;
  int lastLength_ = 0;
  Point lastHead_;
};

}  // namespace snake::pilot
