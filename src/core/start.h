// Where a run begins.
#pragma once

#include <cstdint>

#include "core/board.h"
#include "core/settings.h"

namespace snake {

// In a maze, the snake moves to the nearest place that has a clear way ahead.
void placeSnake(Board& board, Start start, std::uint32_t seed);

}  // namespace snake
