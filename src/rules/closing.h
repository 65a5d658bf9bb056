// What the closing walls of Versus do to the board.
#pragma once

#include "rules/world.h"

namespace snake {

// Every closed cell that no snake is on becomes wall, and its food is served afresh.
// There must be no piece on such a cell.
void closeIn(World& world);

}  // namespace snake
