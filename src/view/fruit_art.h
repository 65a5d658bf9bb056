// One fruit.
#pragma once

#include "view/scene.h"

namespace snake {

// At size 1 it fills a cell.
void drawFruit(const Scene& scene, Vec centre, float size);

}  // namespace snake
