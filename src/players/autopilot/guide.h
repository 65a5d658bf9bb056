// An estimate, for every cell, of the cost still to pay from there to the food.
#pragma once

#include <algorithm>
#include <vector>

#include "players/autopilot/flood.h"
#include "players/autopilot/grain.h"
#include "players/autopilot/step_cost.h"

namespace snake::pilot {

// Dijkstra's algorithm, outwards from the food. It passes through the body at the cost of waiting
// for it to go, and knows nothing of the route's own trail; the beam search sees to that.
class Guide {
 public:
  static constexpr int noWay = 1 << 29;

  Guide(const Position& position, const Ways& open, const Flood& flood, const StepCost& stepCost);

  // For a head that is in the cell after `step` steps. At least noWay if no food can be reached.
  int costFrom(Cell cell, int step) const { return ways_[cell].costAfter(step); }

 private:
  struct Way {
    int cost = noWay;
    int clearFromStep = 0;  // a head that sets off sooner has to wait somewhere

    int costAfter(int step) const {
      return cost + tuning::waitCost * std::max(0, clearFromStep - step);
    }
  };

  std::vector<Way> ways_;
};

}  // namespace snake::pilot
