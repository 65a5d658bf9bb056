// Wings, and a dot on the side that it will hop to.
#pragma once

#include "view/scene.h"

namespace snake {

inline void drawUnder(const Scene& scene, const Drift& drift) {
  const Colour colour = scene.palette.mark.faded(0.4F);
  const float lift = Drift::hopsOnStep(scene.game.steps()) ? 0.2F * hump(scene.slide) : 0;
  for (const Food& food : scene.board().food()) {
    const Vec centre = scene.positionOf(food.cell);
    for (const float side : {-1.F, 1.F}) {
      scene.pen.oval(centre + Vec{side * 0.46F, lift - 0.14F}, {side * 0.22F, lift - 0.13F}, 0.12F,
                     colour);
    }
    if (const Point velocity = drift.velocityOf(food); velocity != Point{})
      scene.pen.disc(centre + scene.layout.along(velocity) * 0.62F, 0.06F, colour);
  }
}

}  // namespace snake
