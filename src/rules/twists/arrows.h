// An arrow on the floor turns the snake its way, and cannot be entered against it.
#pragma once

#include <string_view>

#include "rules/twists/twist.h"

namespace snake {

struct Arrows : Twist {
  static constexpr std::string_view name = "arrows";
  static constexpr int id = 10;
  static constexpr bool isDealt = false;
  static constexpr PieceKind arrow{
      .name = "arrow", .entry = Entry::notFront, .isFlat = true, .steers = true};

  static bool isNeededBy(const Level& level) { return level.count(arrow) > 0; }

  static void onPiece(World& world, Seat seat) {
    const Snake& snake = world.board.snake(seat);
    const Piece* met = world.board.pieceAt(snake.head(), arrow);
    if (met == nullptr) return;
    world.seats[seat].last.redirected = met->facing != snake.heading();
    world.board.face(met->facing, seat);
    world.note(name, snake.head());
  }
};

}  // namespace snake
