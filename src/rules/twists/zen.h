// Nothing kills: a blocked snake waits, and a shut-in one sheds its tail until it has a way out.
#pragma once

#include <string_view>

#include "rules/twists/twist.h"

namespace snake {

struct Zen : Twist {
  static constexpr std::string_view name = "zen";
  static constexpr int id = 6;

  static bool sparesCrash(World& world, Seat seat) {
    const Snake& snake = world.board.snake(seat);
    if (world.board.safeHeading(seat)) return true;
    if (snake.length() > 1) {
      world.shedTail(seat);
      world.note(name, snake.head());
    } else {
      // In a dead end, the way out is the way in.
      world.board.face(opposite(snake.heading()), seat);
      world.seats[seat].last.redirected = true;
    }
    return true;
  }
};

}  // namespace snake
