// How far each cell of the whole board is from something worth fetching.
#pragma once

#include "board/board.h"
#include "board/step_counts.h"

namespace snake::rival {

// It leads round walls, bodies and pieces to food or a key, but not into a ring about to close.
class Scent {
 public:
  static constexpr int none = 10'000;

  explicit Scent(const Board& board);

  int stepsFrom(Point cell) const { return steps_[static_cast<std::size_t>(grid_.indexOf(cell))]; }

 private:
  Grid grid_;
  StepCounts steps_;
};

inline bool isAboutToClose(const Board& board, Point cell) {
  return board.rings().isWarning() && ringOf(board.grid(), cell) <= board.rings().closed();
}

}  // namespace snake::rival
