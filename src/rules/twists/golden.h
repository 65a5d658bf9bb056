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
    const Point head = world.board.snake(seat).head();
    if (world.board.pieceAt(head, gold) == nullptr) return;
    world.board.takePiece(head, gold);
    ++world.rules.goal;  // so that this meal brings it no nearer
    world.note(name, head);
  }
};

}  // namespace snake
