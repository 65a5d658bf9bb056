// How soon the head could be in each cell, as the tail moves out of the way.
#pragma once

#include <cstdint>
#include <vector>

#include "players/autopilot/position.h"
#include "players/autopilot/traffic.h"

namespace snake::pilot {

// It takes only the traffic's easy steps, but is hopeful: it lets the snake wait for a cell to
// open, and never get in its own way.
class Flood {
 public:
  // Spreads until it has reached every free cell. Cells not reached by then count as reached then.
  Flood(const Position& position, const Traffic& traffic);

  int stepsTo(Cell cell) const { return steps_[cell] == 0 ? lastStep_ : steps_[cell]; }

  // To a free cell, which is where the next food will be, in units of `scale` a step.
  int meanSteps(int scale) const {
    return freeCount_ == 0 ? 0 : static_cast<int>(std::int64_t{totalSteps_} * scale / freeCount_);
  }

 private:
  std::vector<std::uint16_t> steps_;
  int lastStep_ = 0;
  int totalSteps_ = 0;
  int freeCount_ = 0;
};

}  // namespace snake::pilot
