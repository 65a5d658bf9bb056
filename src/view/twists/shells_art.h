// A ribbed shell cups the food, and a small pointer shows the way in.
#pragma once

#include <array>

#include "view/easel.h"

namespace snake {

inline void drawUnder(const Scene& scene, const Shells& /*shells*/) {
  static constexpr std::array<std::string_view, 13> dots{
      "##.........##", "##.........##", "##.........##", "##.........##", "##.........##",
      "##.........##", "##.........##", "##.........##", "##.........##", "##.........##",
      "###.......###", ".###########.", "..#########..",
  };
  constexpr Colour nut = rgb(0xc98f4e);
  constexpr int ribsEachSide = 5;
  forEachPiece(scene, Shells::shell, [&](const Piece& shell) {
    const Easel easel(scene, shell.cell, scene.layout.along(shell.facing));
    if (scene.pen.isBlocky()) {
      easel.dots({dots}, scene.palette.legible(nut), {}, 1.08F);
      return;
    }
    easel.rimmed(nut, [&](float swell, Colour colour) {
      for (int rib = -ribsEachSide; rib <= ribsEachSide; ++rib) {
        const Vec place = Vec::atTurns(0.5F + 0.32F * ratio(rib, ribsEachSide)) * 0.41F;
        easel.put(Shape::disc, place, 0.095F + swell, colour);
      }
    });
    easel.put(Shape::chevron, {0, -0.5F}, 0.17F, scene.palette.mark);
  });
}

}  // namespace snake
