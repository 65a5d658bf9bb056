// The newest brick is ringed for a few steps.
#pragma once

#include "view/scene.h"

namespace snake {

inline void drawUnder(const Scene& scene, const Bricks& bricks) {
  constexpr float ringedSteps = 6;
  const float age =
      (static_cast<float>(scene.game.steps() - bricks.laidAtStep()) + scene.slide) / ringedSteps;
  if (bricks.laidAtStep() == 0 || age >= 1) return;
  const std::vector<Point>& walls = scene.board().walls();
  const int cells = Bricks::cellsInBrick(scene.game.rules());
  const Point first = *(walls.end() - cells);
  const Vec middle =
      scene.layout.centreOf(first) +
      scene.layout.along(scene.board().grid().offsetBetween(first, walls.back())) * 0.5F;
  scene.pen.ring(middle, mix(0.4F, 0.8F, age) + ratio(cells, 2), scene.palette.wall.faded(1 - age));
}

}  // namespace snake
