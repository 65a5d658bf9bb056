// A sleeping face on the tail, and a ring that closes on it when it wakes.
#pragma once

#include "view/spine.h"

namespace snake {

inline void drawOver(const Scene& scene, const Flip& /*flip*/) {
  const Spine spine(scene);
  if (scene.last().landed)
    scene.pen.ring(scene.headPosition(), mix(1.5F, 0.8F, scene.slide),
                   scene.palette.mark.faded(0.5F));
  if (scene.board().snake().length() < 2) return;
  const Vec tail = spine.positionAt(spine.back());
  const Vec across =
      scene.layout.along(spine.segment(scene.board().snake().length() - 1).front).toTheRight();
  scene.pen.disc(tail, 0.33F, scene.palette.tail);
  for (const float side : {-1.F, 1.F}) {
    scene.pen.line(tail + across * (side * 0.09F), tail + across * (side * 0.21F), 0.04F,
                   scene.palette.eye);
  }
}

}  // namespace snake
