// The boards that a drawing can start from.
#pragma once

#include "content/settings.h"

namespace snake {

// By the maze's name; "none" is blank. A grid that is too small for the maze grows.
Sketch starterOf(std::string_view mazeName, Grid grid);

// Blank, a named maze or a Journey level, just as it comes.
bool isStarter(const Sketch& sketch);

}  // namespace snake
