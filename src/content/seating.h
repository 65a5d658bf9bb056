// Where the snakes of Versus begin.
#pragma once

#include <span>
#include <vector>

#include "board/board.h"

namespace snake {

// A pose for each seat, or none if the walls leave no room. Each has a clear way ahead that is its
// own and no dead end, and all can reach each other. They are symmetric if the walls allow.
std::vector<Pose> seatingFor(const Grid& grid, std::span<const Point> walls, Seat seats);

}  // namespace snake
