// The clock of the closing walls, which end every round of Versus. Ring 0 is the board's rim.
#pragma once

#include <algorithm>

#include "board/grid.h"

namespace snake {

constexpr int ringOf(const Grid& grid, Point cell) {
  return std::min({cell.x, cell.y, grid.width - 1 - cell.x, grid.height - 1 - cell.y});
}

struct Rings {
  static constexpr int firstStep = 300;
  static constexpr int stepsApart = 30;
  static constexpr int stepsOfWarning = 10;

  int steps = 0;  // of this round; outside Versus they are not counted

  // The last step on which a head can enter the ring.
  static constexpr int closingStep(int ring) { return firstStep + ring * stepsApart; }

  // How many have closed, which is also the number of the next.
  constexpr int closed() const { return std::max(0, steps - firstStep + stepsApart) / stepsApart; }
  constexpr int stepsUntilNext() const { return closingStep(closed()) - steps; }
  constexpr bool isWarning() const { return stepsUntilNext() <= stepsOfWarning; }
  constexpr bool hasJustClosed() const { return closed() > 0 && stepsUntilNext() == stepsApart; }
};

}  // namespace snake
