#include "players/autopilot/step_cost.h"

namespace snake::pilot {

StepCost::StepCost(const Position& position, int mealStep)
    : position_(position),
      mealStep_(mealStep),
      routeLife_(std::max(0, position.length() - mealStep / 2)),
      wallLife_(position.length() + 1) {
  const auto shareOfBoard = [&](int percent) {
    return position.lattice().grid().cellCount() * percent / 100;
  };
  const auto ramp = [](int life, int horizon, int top) {
    return top * std::clamp(life, 0, horizon) / horizon;
  };
  const int contactHorizon = shareOfBoard(tuning::contactHorizonPercent);
  const int pocketGrace = shareOfBoard(tuning::pocketGracePercent);
  const int pocketHorizon = shareOfBoard(tuning::pocketHorizonPercent);
  for (int life = 0; life < wallLife_; ++life) {
    byLife_.push_back({ramp(life, contactHorizon, tuning::contactReward),
                       ramp(life - pocketGrace, pocketHorizon, tuning::pocketCost)});
  }

  // A wall stays for ever, but what the route does beside it lasts only as long as the route.
  const Obstacle route = byLife_[static_cast<std::size_t>(routeLife_)];
  byLife_.push_back({route.contactReward, route.pocketCost * tuning::wallPocketPercent / 100});
}

}  // namespace snake::pilot
