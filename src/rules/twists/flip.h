// Eating swaps head and tail, unless the tail is shut in.
#pragma once

#include <string_view>

#include "rules/twists/twist.h"

namespace snake {

struct Flip : Twist {
  static constexpr std::string_view name = "flip";
  static constexpr int id = 3;
  static constexpr int beatMs = 450;

  static void onEating(World& world, Seat seat) {
    Board& board = world.board;
    const Direction oldHeading = board.snake(seat).heading();
    board.reverseSnake(seat);
    const auto safe = board.safeHeading(seat);
    if (!safe) {
      board.reverseSnake(seat);
      board.face(oldHeading, seat);
      return;
    }
    board.face(*safe, seat);
    world.seats[seat].last.redirected = true;
    world.seats[seat].last.landed = true;
    if (world.rules.speed != stepByStep) world.restMs = beatMs;
    world.note(name, board.snake(seat).head());
  }
};

}  // namespace snake
