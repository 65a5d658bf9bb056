// What a step costs, counting the harm it does to the shape of the free space.
#pragma once

#include <algorithm>
#include <vector>

#include "players/autopilot/position.h"
#include "players/autopilot/tuning.h"

namespace snake::pilot {

// Later food is quick to reach while the free space is compact and in one piece. So a step earns a
// reward for each side on which it touches something, and pays for each pocket that it closes off.
// Both grow with how long the thing touched will still be there after the meal.
class StepCost {
 public:
  StepCost(const Position& position, int mealStep);

  // Of entering a cell as step number `step` of a route.
  template <class IsOnRoute>
  int operator()(Cell to, Direction heading, int step, IsOnRoute isOnRoute) const {
    const Lattice& lattice = position_.lattice();
    const int now = std::max(step, mealStep_);
    const auto obstacle = [&](Cell cell) {
      const int life = std::clamp(position_.opensOn(cell) - now, 0, wallLife_);
      return byLife_[static_cast<std::size_t>(isOnRoute(cell) ? routeLife_ : life)];
    };
    const Obstacle front = obstacle(lattice.next(to, heading));

    // How the Euler characteristic of the free space changes: the pieces that it gains. An obstacle
    // ahead makes a pocket unless the route is already running along it.
    int cost = tuning::stepCost - front.contactReward - front.pocketCost;
    for (const int turn : {-1, 1}) {
      const Cell beside = lattice.next(to, turned(heading, turn));
      const Obstacle side = obstacle(beside);
      const Obstacle corner = obstacle(lattice.next(beside, heading));
      cost += std::max({side.pocketCost, corner.pocketCost, front.pocketCost}) - side.pocketCost;
      cost -= side.contactReward;
    }
    return std::max(tuning::leastStepCost, cost);
  }

 private:
  struct Obstacle {
    int contactReward = 0;
    int pocketCost = 0;
  };

  const Position& position_;
  int mealStep_;

  // A life is how many steps a cell stays shut after the meal.
  int routeLife_;
  int wallLife_;
  std::vector<Obstacle> byLife_;
};

}  // namespace snake::pilot
