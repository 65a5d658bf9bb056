// The marks on a snake's back.
#pragma once

#include <span>

#include "view/scene.h"

namespace snake {

// They ride along with the body, and shrink away down a long one.
void drawPattern(const Scene& scene, std::span<const float> swallows);

}  // namespace snake
