// Each twist's own picture.
#pragma once

#include "view/scene.h"

namespace snake {

void drawTwistsUnderFood(const Scene& scene);
void drawTwistsOverSnake(const Scene& scene);

}  // namespace snake
