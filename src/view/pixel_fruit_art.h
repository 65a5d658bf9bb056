// One fruit, for a blocky pen.
#pragma once

#include "view/scene.h"

namespace snake {

void drawPixelFruit(const Scene& scene, Vec centre, float size);

}  // namespace snake
