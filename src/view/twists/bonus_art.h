// A star, in a ring of beads that go out as its time runs down.
#pragma once

#include "view/scene.h"

namespace snake {

inline void drawUnder(const Scene& scene, const Bonus& bonus) {
  if (!bonus.isOut()) return;
  const Vec centre = scene.layout.centreOf(bonus.cell());
  const Colour colour = scene.palette.prize;
  scene.pen.glow(centre, 1.1F, colour.faded(0.4F));
  scene.pen.stamp(Shape::star, centre, {0, 0.56F}, scene.hasRims ? rimOf(colour) : colour);
  if (scene.hasRims) scene.pen.stamp(Shape::star, centre, {0, 0.44F}, gold);
  constexpr int beads = 16;
  const float timeLeft = ratio(bonus.stepsLeft(), Bonus::lifetimeSteps(scene.board().grid()));
  const float beadRadius = std::max(0.065F, scene.pen.pixel());
  for (int bead = 0; ratio(bead, beads) < timeLeft; ++bead) {
    scene.pen.disc(centre + Vec::atTurns(ratio(bead, beads)) * (0.55F + 2 * beadRadius), beadRadius,
                   colour);
  }
}

}  // namespace snake
