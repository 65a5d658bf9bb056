// The moments at which a twist can change the rules. A twist redeclares the ones that it needs.
#pragma once

#include "core/world.h"

namespace snake {

struct Twist {
  // The head has just landed on world.meal; no new food is out yet.
  static void onEating(World& /*world*/) {}

  // After every step that did not end in a crash.
  static void afterStep(World& /*world*/) {}

  // The way is blocked. True keeps the snake alive, where it is.
  static bool sparesCrash(World& /*world*/) { return false; }

  // The board may be short of food. True if the twist has seen to it.
  static bool servesFood(World& /*world*/) { return false; }
};

}  // namespace snake
