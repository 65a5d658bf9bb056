// The rules that follow from what a level holds.
#pragma once

#include "board/level.h"
#include "rules/rules.h"

namespace snake {

// It has the twists of its pieces, and no food is served. The goal is all the food that it needs.
Rules rulesFor(const Level& level, int speed = stepByStep);

}  // namespace snake
