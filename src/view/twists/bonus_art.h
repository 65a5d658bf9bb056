// A star, in a ring of beads that go out as its time runs down.
#pragma once

#include "view/scene.h"

namespace snake {

inline void drawUnder(const Scene& scene, const Bonus& bonus) {
  if (!bonus.isOut()) return;
  const Vec centre = scene.layout.centreOf(bonus.cell());
  const Colour gold = scene.palette.prize;
  const int points = scene.pen.isBlocky() ? 4 : 5;
  scene.pen.glow(centre, 1.1F, gold.faded(0.4F));
  for (int point = 0; point < points; ++point) {
    const Vec tip = centre + Vec::atTurns(ratio(point, points)) * 0.38F;
    scene.pen.stroke({tip, 0.06F, gold}, {centre, 0.2F, gold});
  }
  constexpr int beads = 16;
  const float timeLeft = ratio(bonus.stepsLeft(), Bonus::lifetimeSteps(scene.board().grid()));
  const float beadRadius = std::max(0.065F, scene.pen.pixel());
  for (int bead = 0; ratio(bead, beads) < timeLeft; ++bead) {
    scene.pen.disc(centre + Vec::atTurns(ratio(bead, beads)) * (0.55F + 2 * beadRadius), beadRadius,
                   gold);
  }
}

}  // namespace snake
