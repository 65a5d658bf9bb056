// A win. Each time runs from 0 to 1.
#pragma once

#include "view/scene.h"

namespace snake {

inline constexpr float celebrationMs = 2600;

// A rainbow runs down the snake, and leaves it as it was.
Skin cheering(const Scene& scene, float time);

// The head swells, turns to face the player and is crowned.
void drawChampion(const Scene& scene, float time);

// Fireworks, and confetti from the bottom corners.
void drawCelebration(const Scene& scene, float time);

}  // namespace snake
