// Turns wait here, so that quick presses within one step are neither lost nor fatal.
#pragma once

#include <algorithm>
#include <array>

#include "board/grid.h"

namespace snake {

class TurnQueue {
 public:
  bool isEmpty() const { return count_ == 0; }
  // The heading once every turn has been made.
  Direction last(Direction heading) const { return isEmpty() ? heading : turns_[count_ - 1]; }
  Direction peek(Direction heading) const { return isEmpty() ? heading : turns_[0]; }

  // False if the queue is full.
  bool push(Direction turn) {
    if (count_ == turns_.size()) return false;
    turns_[count_++] = turn;
    return true;
  }

  // False as well if it is no turn from the heading that the snake will have by then.
  bool pushTurn(Direction turn, Direction heading) {
    return turn != last(heading) && turn != opposite(last(heading)) && push(turn);
  }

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
