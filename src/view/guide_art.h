// Marks that help the player, and are no part of the game.
#pragma once

#include <span>

#include "view/scene.h"

namespace snake {

void drawHint(const Scene& scene, std::span<const Point> route);

// A ring of beads round the head counts down to the first step.
void drawWarning(const Scene& scene, float timeLeft);

}  // namespace snake
