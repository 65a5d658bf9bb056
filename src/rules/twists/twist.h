// The moments at which a twist can change the rules. A twist redeclares the ones that it needs,
// and has a `name` and an `id`. Runs store the id, so it never changes.
#pragma once

#include <optional>

#include "rules/world.h"

namespace snake {

struct Twist {
  // Whether free play offers it. If not, only a level can bring its pieces.
  static constexpr bool isDealt = true;

  // Whether a drawn level has its pieces, and how many more meals they make it need.
  static bool isNeededBy(const Level& /*level*/) { return false; }
  static int changeToGoal(const Level& /*level*/) { return 0; }

  // The way of a lone snake is blocked. True keeps it alive, where it is.
  static bool sparesCrash(World& /*world*/, Seat /*seat*/) { return false; }

  // The head has just entered a cell that holds a piece, maybe another twist's.
  static void onPiece(World& /*world*/, Seat /*seat*/) {}

  // The head has just eaten; no new food is out yet.
  static void onEating(World& /*world*/, Seat /*seat*/) {}

  // The board may be short of food. True if the twist has seen to it.
  static bool servesFood(World& /*world*/) { return false; }

  // Only in free play: before the first step; when food has come out, while there is room for
  // pieces; and after every step once there is not.
  static void setOut(World& /*world*/) {}
  static void onServing(World& /*world*/, const Food& /*food*/) {}
  static void giveWay(Board& /*board*/) {}

  // After every step that a snake has survived.
  static void afterStep(World& /*world*/) {}

  // Whether the player cannot see the cell, and the board as they then know it.
  static bool hides(const Board& /*board*/, Point /*cell*/) { return false; }
  static std::optional<Board> veil(const Board& /*board*/) { return std::nullopt; }
};

}  // namespace snake
