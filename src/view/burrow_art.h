// A level's way out: a flat hatch until the food is eaten, and then a hole with its flag up.
#pragma once

#include "view/scene.h"

namespace snake {

void drawBurrow(const Scene& scene);

}  // namespace snake
