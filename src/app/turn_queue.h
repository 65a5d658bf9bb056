// Turns wait here, so that quick presses within one step are neither lost nor fatal.
#pragma once

#include <algorithm>
#include <array>

#include "board/grid.h"

namespace snake {

class TurnQueue {
 public:
  // Dropped if the queue is full, or if it is no quarter turn from the one before it.
  void push(Direction turn, Direction heading) {
    const Direction before = count_ == 0 ? heading : turns_[count_ - 1];
    if (count_ < turns_.size() && turn != before && turn != opposite(before))
      turns_[count_++] = turn;
  }

  Direction peek(Direction heading) const { return count_ == 0 ? heading : turns_[0]; }

  Direction pop(Direction heading) {
    const Direction next = peek(heading);
    std::ranges::rotate(turns_, turns_.begin() + 1);
    if (count_ > 0) --count_;
    return next;
  }

  void clear() { count_ = 0; }

 private:
  std::array<Direction, 3> turns_{};
  std::size_t count_ = 0;
};

}  // namespace snake
