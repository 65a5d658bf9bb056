// The parts of the floor that walls keep apart.
#pragma once

#include <vector>

#include "board/lattice.h"

namespace snake {

// In the reading order of their first cells.
std::vector<std::vector<Cell>> regionsOf(const Lattice& lattice);

// The cells of all but the largest.
std::vector<Point> pocketsOf(const Lattice& lattice);

}  // namespace snake
