#include "view/guide_art.h"

namespace snake {

void drawHint(const Scene& scene, std::span<const Point> route) {
  constexpr std::size_t mostDots = 400;
  for (std::size_t index = 0; index < std::min(route.size(), mostDots); ++index) {
    const float radius = std::max(index == 0 ? 0.16F : 0.1F, scene.pen.pixel());
    scene.pen.disc(scene.layout.centreOf(route[index]), radius, scene.palette.mark.faded(0.45F));
  }
}

void drawWarning(const Scene& scene, float timeLeft) {
  constexpr int beads = 20;
  const float radius = std::max(1.F, scene.cssPixels(18));
  for (int bead = 0; ratio(bead, beads) < timeLeft; ++bead) {
    scene.pen.disc(scene.headPosition() + Vec::atTurns(ratio(bead, beads)) * radius, radius * 0.09F,
                   scene.palette.mark);
  }
}

}  // namespace snake
