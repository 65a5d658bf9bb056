// Eating a toadstool takes three cells off the tail.
#pragma once

#include <string_view>

#include "rules/twists/twist.h"

namespace snake {

struct Toadstools : Twist {
  static constexpr std::string_view name = "toadstools";
  static constexpr int id = 8;
  static constexpr bool isDealt = false;
  static constexpr PieceKind toadstool{.name = "toadstool"};

  static bool isNeededBy(const Level& level) { return level.count(toadstool) > 0; }

  static void onPiece(World& world, Seat seat) {
    constexpr int cellsLost = 3;
    const Snake& snake = world.board.snake(seat);
    if (world.board.pieceAt(snake.head(), toadstool) == nullptr) return;
    world.board.takePiece(snake.head(), toadstool);
    for (int lost = 0; lost < cellsLost && snake.length() > 1; ++lost) world.shedTail(seat);
    world.note(name, snake.head());
  }
};

}  // namespace snake
