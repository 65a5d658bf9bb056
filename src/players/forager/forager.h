// Plays among pieces and with the mirror, where the autopilot's tours do not hold. It takes the
// shortest way to whatever brings food nearer, if that leaves it room.
#pragma once

#include <vector>

#include "board/board.h"

namespace snake {

class Forager {
 public:
  static bool isNeededOn(const Board& board);

  // Call it once before each step.
  Direction choose(const Board& board);
  // Next first; empty if nothing useful is in reach.
  const std::vector<Point>& route() const { return route_; }

 private:
  std::vector<Point> route_;
  int coverage_ = 0;
  int hungrySteps_ = 0;
};

}  // namespace snake
