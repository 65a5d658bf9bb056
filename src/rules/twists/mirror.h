// A second snake makes the player's moves with left and right swapped. Both eat; both must live.
#pragma once

#include <string_view>
#include <utility>

#include "rules/twists/twist.h"

namespace snake {

struct Mirror : Twist {
  static constexpr std::string_view name = "mirror";
  static constexpr int id = 13;
  static constexpr Seat twin = 1;

  static bool isNeededBy(const Level& level) { return level.snakes.size() > twin; }

  // In free play neither snake can leave its half, and a half may be too odd for both to be filled.
  static bool hasFilledHalf(const World& world) {
    return world.rules.deals() && world.board.coverage() == world.board.capacity();
  }

  // The player is watching the other snake, and may well have missed it.
  static void onEating(World& world, Seat seat) {
    if (seat == twin) world.note(name, world.board.snake(twin).head());
  }

  static void afterStep(World& world) {
    world.seats[0].score += std::exchange(world.seats[twin].score, 0);
  }
};

}  // namespace snake
