// One fruit.
#pragma once

#include "view/scene.h"

namespace snake {

inline constexpr float sizeOfFruitInPiece = 0.66F;

// At size 1 it fills a cell.
void drawFruit(const Scene& scene, Vec centre, float size);

}  // namespace snake
