// Nothing kills: a blocked snake waits, and a shut-in one sheds its tail until it has a way out.
#pragma once

#include <string_view>

#include "core/twists/twist.h"

namespace snake {

struct Zen : Twist {
  static constexpr std::string_view name = "zen";

  static bool sparesCrash(World& world) {
    // Boards have no dead ends, so a snake that is shut in always has a tail to shed.
    if (!world.board.safeHeading()) world.shedTail();
    return true;
  }
};

}  // namespace snake
