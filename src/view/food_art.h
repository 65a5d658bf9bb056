// Food.
#pragma once

#include "view/scene.h"

namespace snake {

// In the dark half of a blink only an outline is left, so that the food is never lost.
void drawFood(const Scene& scene, bool isBlinkedOff);

}  // namespace snake
