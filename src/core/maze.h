// Wall layouts that scale to the board.
#pragma once

#include "core/board.h"
#include "core/settings.h"

namespace snake {

// Every free cell stays reachable, and none is a dead end.
void buildMaze(Board& board, Maze maze);

}  // namespace snake
