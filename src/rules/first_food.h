// The food that a round of Versus begins with.
#pragma once

#include "rules/world.h"

namespace snake {

// As nearly as the walls allow, every snake is as far from its nearest food as the others are from
// theirs, and so on for the second nearest.
void serveFirstFood(World& world);

}  // namespace snake
