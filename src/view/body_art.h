// The snake's body, and the ghost that it races.
#pragma once

#include <span>

#include "view/scene.h"

namespace snake {

inline constexpr float swallowReachCells = 24;

// Each swallow is how far it has gone down the body, in cells.
void drawBody(const Scene& scene, std::span<const float> swallows);

void drawGhost(const Scene& ghost);

}  // namespace snake
