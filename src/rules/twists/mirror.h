// A second snake makes the player's moves with left and right swapped. Both eat, and both must
// live.
#pragma once

#include <string_view>
#include <utility>

#include "rules/twists/twist.h"

namespace snake {

struct Mirror : Twist {
  static constexpr std::string_view name = "mirror";
  static constexpr int id = 13;
  static constexpr bool isDealt = false;
  static constexpr Seat twin = 1;

  static bool isNeededBy(const Level& level) { return level.snakes.size() > twin; }

  static constexpr Direction reflected(Direction direction) {
    return offsetOf(direction).x != 0 ? opposite(direction) : direction;
  }

  static void afterStep(World& world) {
    world.seats[0].score += std::exchange(world.seats[twin].score, 0);
  }
};

}  // namespace snake
