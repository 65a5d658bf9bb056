// A level's golden food is a meal like any other, but the level can be finished without it.
#pragma once

#include <string_view>

#include "rules/twists/twist.h"

namespace snake {

struct Golden : Twist {
  static constexpr std::string_view name = "golden";
  static constexpr int id = 14;
  static constexpr bool isDealt = false;
  static constexpr PieceKind gold{.name = "gold"};  // lies on the food

  static bool isNeededBy(const Level& level) { return level.count(gold) > 0; }
  static int changeToGoal(const Level& level) { return -level.count(gold); }

  static bool isTaken(const Board& board) { return board.count(gold) == 0; }

  static void onPiece(World& world, Seat seat) {
    // The goal moves on, so that this meal brings it no nearer.
    if (world.pickUp(seat, gold, name)) ++world.rules.goal;
  }
};

}  // namespace snake
