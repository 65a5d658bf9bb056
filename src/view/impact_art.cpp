#include "view/impact_art.h"

namespace snake {

void drawCrashMark(const Scene& scene) {
  constexpr int spikes = 10;
  const Palette& palette = scene.palette;
  // Large enough to find on a board of tiny cells.
  const float size = std::max(0.72F, scene.cssPixels(13));
  const Vec forward = scene.layout.along(scene.crashHeading());
  const Vec impact = scene.headPosition() + forward * 0.45F;
  const auto splash = [&](float reach, Colour colour) {
    for (int spike = 0; spike < spikes; ++spike) {
      // It is flattened against what was hit, so that a wall leaves most of it on the canvas.
      const Vec way = Vec::atTurns(ratio(spike, spikes) + 0.05F) * (size * reach);
      const Vec tip = forward.toTheRight() * (way.x * 1.15F) + forward * (way.y * 0.7F);
      scene.pen.stamp(Shape::diamond, impact + tip * 0.4F, tip * 0.6F, size * reach * 0.26F,
                      colour);
    }
  };
  splash(1.12F, palette.isOneInk ? palette.mark : palette.alarm);
  splash(0.86F, palette.isOneInk ? palette.field : rgb(0xffe27a));
}

void drawObstacle(const Scene& scene, Direction direction, float opacity) {
  const Grid& grid = scene.board().grid();
  const Point head = scene.snake().head();
  const Vec forward = scene.layout.along(direction);
  const Point cell = grid.next(head, direction);
  const Vec centre = grid.contains(cell) ? scene.layout.centreOf(cell)
                                         : scene.layout.centreOf(head) + forward * 0.8F;
  const float radius = std::max(0.72F, scene.cssPixels(9));
  scene.pen.ring(centre, radius + 0.05F, scene.palette.eye.faded(opacity));
  scene.pen.ring(centre, radius, scene.palette.alarm.faded(opacity));
}

}  // namespace snake
