// Without a lap nothing is certain. This is the test of safety that stands in for one.
#pragma once

#include <limits>

#include "players/autopilot/position.h"

namespace snake::pilot {

inline constexpr int endlessRoom = std::numeric_limits<int>::max();

// Endless if the head can reach a cell that the tail will have left, because it can then follow
// the tail for ever, or if the board is full. Otherwise, how many cells it is shut in with.
int roomAhead(const Position& position);

}  // namespace snake::pilot
