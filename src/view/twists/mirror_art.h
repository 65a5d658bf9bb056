// The mirror snake wears two pointers, back to back. Free play also shows the glass.
#pragma once

#include <array>

#include "view/dots.h"
#include "view/spine.h"

namespace snake {

inline void drawUnder(const Scene& scene, const Mirror& /*mirror*/) {
  const Grid& grid = scene.board().grid();
  // A board of odd width has a wall there.
  if (!scene.game.rules().deals() || grid.width % 2 != 0) return;
  const Layout& layout = scene.layout;
  const Vec half = layout.along(Direction::down) * 0.3F;
  const float radius = std::max(0.045F, scene.pen.pixel() / 2);
  for (int y = 0; y < grid.height; ++y) {
    const Vec middle = layout.centreOf({grid.width / 2, y}) + layout.along(Direction::left) * 0.5F;
    scene.pen.line(middle - half, middle + half, radius, scene.palette.pairs[3]);
  }
}

inline void drawOver(const Scene& scene, const Mirror& /*mirror*/) {
  static constexpr std::array<std::string_view, 7> dots{
      ".......", "..#.#..", ".##.##.", "###.###", ".##.##.", "..#.#..", ".......",
  };
  Scene twin = scene;
  twin.seat = Mirror::twin;
  if (twin.snake().length() < 2) return;
  // A cell behind the head, so that it moves as smoothly as the body does.
  const Vec centre = Spine(twin).at(1 + twin.headLag()).centre;
  const Vec across = scene.layout.along(Direction::right);
  const Palette& palette = scene.palette;
  scene.pen.disc(centre, 0.31F, palette.eye);
  if (scene.pen.isBlocky()) {
    drawDots(scene.pen, {dots, 0, across.toTheRight()}, centre, 0.56F, palette.pupil);
    return;
  }
  for (const float side : {-1.F, 1.F})
    scene.pen.stamp(Shape::chevron, centre + across * (0.13F * side), across * (0.15F * side),
                    palette.pupil);
}

}  // namespace snake
