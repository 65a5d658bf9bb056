// Wall layouts that scale to the board.
#pragma once

#include <vector>

#include "content/settings.h"

namespace snake {

// Since the fair edition, every maze has a tour at every size; tests/proof checks them all.
std::vector<Point> mazeWalls(const Grid& grid, Maze maze, int edition = latestEdition);

}  // namespace snake
