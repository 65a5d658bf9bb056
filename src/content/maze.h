// Wall layouts that scale to the board.
#pragma once

#include <vector>

#include "content/settings.h"

namespace snake {

// Every free cell stays reachable, and none is a dead end.
std::vector<Point> mazeWalls(const Grid& grid, Maze maze);

}  // namespace snake
