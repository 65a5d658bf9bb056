// Food in a shell is wall from every side but the open one.
#pragma once

#include <string_view>

#include "rules/twists/twist.h"

namespace snake {

struct Shells : Twist {
  static constexpr std::string_view name = "shells";
  static constexpr int id = 11;
  static constexpr bool isDealt = false;
  static constexpr PieceKind shell{.name = "shell", .entry = Entry::frontOnly};

  static bool isNeededBy(const Level& level) { return level.count(shell) > 0; }

  static void onPiece(World& world, Seat seat) {
    const Point head = world.board.snake(seat).head();
    if (world.board.pieceAt(head, shell) == nullptr) return;
    world.board.takePiece(head, shell);
    world.note(name, head);
  }
};

}  // namespace snake
