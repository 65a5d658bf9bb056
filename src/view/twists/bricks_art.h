// The newest brick is ringed for a few steps.
#pragma once

#include "view/scene.h"

namespace snake {

inline void drawUnder(const Scene& scene, const Bricks& bricks) {
  constexpr float ringedSteps = 6;
  const float age =
      (static_cast<float>(scene.game.steps() - bricks.laidAtStep()) + scene.slide) / ringedSteps;
  if (bricks.laidAtStep() == 0 || age >= 1) return;
  scene.pen.ring(scene.layout.centreOf(scene.board().walls().back()), mix(0.9F, 1.3F, age),
                 scene.palette.wall.faded(1 - age));
}

}  // namespace snake
