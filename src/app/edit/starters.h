// The boards that a drawing can start from.
#pragma once

#include "content/settings.h"

namespace snake {

// With no maze, it is blank. A grid that is too small for the maze grows.
Sketch starterOf(Maze maze, Grid grid);

// Blank, a named maze or a Journey level, just as it comes.
bool isStarter(const Sketch& sketch);

}  // namespace snake
