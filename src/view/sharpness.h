// Gives up pixels, a step at a time, on a device that drops frames in filling them.
#pragma once

#include "view/layout.h"

namespace snake {

class Sharpness {
 public:
  // Of two frames in a row: the time between them, and how much of it the game's thinking took.
  void noteFrame(double gapMs, double thinkingMs);

  // It takes the same room on the page, and keeps a pixel for each of the page's own.
  Layout appliedTo(Layout layout, int leastCellPx) const;

 private:
  void lower();

  int stepsDown_ = 0;
  double strain_ = 0;  // late frames, less the few that any device may have
  int framesAtStep_ = 0;
  int framesAtFull_ = 0;  // before the first step down
  bool wasOnTime_ = false;
  bool isSettled_ = false;
};

}  // namespace snake
