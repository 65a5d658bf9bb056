// Darkness with a hole round the head, and a pointer to each food that it hides.
#pragma once

#include "view/scene.h"

namespace snake {

inline void drawOver(const Scene& scene, const Fog& fog) {
  if (scene.game.isOver()) return;
  const Grid& grid = scene.board().grid();
  const Vec size = scene.layout.size();
  const Vec head = scene.headPosition();
  const Box field{{0, 0}, size};
  const float radius = static_cast<float>(fog.radius(grid)) + 1;
  if (grid.wraps) {
    // The light comes through the edges: each copy of the head lights the part nearest to it.
    for (int copy = 0; copy < 9; ++copy) {
      const Vec centre = head + Vec::of({(copy % 3 - 1) * scene.layout.columns,
                                         (copy / 3 - 1) * scene.layout.rows});
      const Box nearest = Box{centre - size * 0.5F, centre + size * 0.5F}.clippedTo(field);
      scene.pen.fillAroundHole(centre, radius, nearest, scene.palette.fog);
    }
  } else {
    scene.pen.fillAroundHole(head, radius, field, scene.palette.fog);
  }

  const Point headCell = scene.board().snake().head();
  for (const Food& food : scene.board().food()) {
    if (!fog.hides(scene.board(), food.cell)) continue;
    const Vec slid = head - scene.layout.centreOf(headCell);
    const Vec bearing = (scene.layout.along(grid.offsetBetween(headCell, food.cell)) - slid).unit();
    Vec hint = head + bearing * (radius - 1.3F);
    if (grid.wraps)
      hint = {hint.x - size.x * std::floor(hint.x / size.x),
              hint.y - size.y * std::floor(hint.y / size.y)};
    scene.pen.glow(hint, 0.9F, scene.harvest.flat.faded(0.6F));
    scene.pen.stroke({hint - bearing * 0.15F, 0.16F, scene.harvest.flat},
                     {hint + bearing * 0.25F, 0.05F, scene.harvest.flat});
  }
}

}  // namespace snake
