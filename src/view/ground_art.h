// The field, its walls and the frame round it.
#pragma once

#include "view/scene.h"

namespace snake {

void drawField(const Scene& scene);
void drawWalls(const Scene& scene);

// It goes over the snake, and so hides whatever has slid out through a wrapped edge.
void drawFrame(const Scene& scene, bool showsNumbers);

}  // namespace snake
