// A sleeping face on the tail, and a ring that closes on it when it wakes.
#pragma once

#include "view/spine.h"

namespace snake {

inline void drawOver(const Scene& scene, const Flip& /*flip*/) {
  const Spine spine(scene);
  if (scene.last().landed)
    scene.pen.ring(scene.headPosition(), mix(1.5F, 0.8F, scene.slide),
                   scene.palette.mark.faded(0.5F));
  if (scene.snake().length() < 2) return;
  const auto [tail, forward] = spine.at(spine.back());
  const Colour skin = scene.skin.colourAt(spine.along(spine.back()));
  if (scene.hasRims) scene.pen.disc(tail, 0.42F, rimOf(skin));
  scene.pen.disc(tail, 0.36F, skin);
  for (const float side : {-0.17F, 0.17F})
    scene.pen.stamp(Shape::arc, tail + forward.toTheRight() * side, forward * -0.14F, 0.16F,
                    scene.palette.isOneInk ? scene.palette.eye : scene.palette.pupil);
}

}  // namespace snake
