// Eating swaps head and tail, unless the tail is shut in.
#pragma once

#include <string_view>

#include "core/twists/twist.h"

namespace snake {

struct Flip : Twist {
  static constexpr std::string_view name = "flip";
  static constexpr int beatMs = 450;

  static void onEating(World& world) {
    Board& board = world.board;
    const Direction oldHeading = board.snake().heading();
    board.reverseSnake();
    if (const auto safe = board.safeHeading()) {
      board.face(*safe);
      world.last.redirected = true;
      world.last.restMs = beatMs;
    } else {
      board.reverseSnake();
      board.face(oldHeading);
    }
  }
};

}  // namespace snake
