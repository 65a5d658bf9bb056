// Wings, and a dot on the side that it will hop to.
#pragma once

#include "view/scene.h"

namespace snake {

inline void drawUnder(const Scene& scene, const Drift& drift) {
  const Colour colour = mix(scene.palette.field, scene.palette.mark, 0.55F);
  const float lift = Drift::hopsOnStep(scene.game.steps()) ? 0.2F * hump(scene.slide) : 0;
  for (const Food& food : scene.board().food()) {
    const Vec centre = scene.positionOf(food.cell);
    for (const float side : {-1.F, 1.F}) {
      const auto wing = [&](float extra, Colour feathers) {
        for (const Vec axis :
             {Vec{side * 0.26F, lift - 0.17F}, Vec{side * 0.19F, lift / 2 + 0.02F}}) {
          scene.pen.oval(centre + Vec{side * 0.26F, -0.04F} + axis, axis + axis.unit() * extra,
                         0.11F + extra, feathers);
        }
      };
      wing(0.04F, colour);
      if (scene.hasRims) wing(0, scene.palette.eye);
    }
    if (const Point velocity = drift.velocityOf(food); velocity != Point{})
      scene.pen.disc(centre + scene.layout.along(velocity) * 0.62F, 0.06F, colour);
  }
}

}  // namespace snake
