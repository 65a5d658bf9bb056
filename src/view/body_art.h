// The snake's body.
#pragma once

#include <span>

#include "view/scene.h"

namespace snake {

void drawBodyShadow(const Scene& scene);
// Each swallow is how far it has gone down the body, in cells.
void drawBody(const Scene& scene, std::span<const float> swallows);

}  // namespace snake
