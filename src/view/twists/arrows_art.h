// An arrow painted on the floor. In free play its tile wears away with each meal.
#pragma once

#include <array>

#include "view/easel.h"

namespace snake {

inline void drawUnder(const Scene& scene, const Arrows& /*arrows*/) {
  static constexpr std::array<std::string_view, 9> dots{
      "....#....", "...###...", "..#####..", ".#######.", "#########",
      "...###...", "...###...", "...###...", "...###...",
  };
  const Colour colour = scene.palette.pairs[3];
  forEachPiece(scene, Arrows::arrow, [&](const Piece& arrow) {
    const Easel easel(scene, arrow.cell, scene.layout.along(arrow.facing));
    const float life =
        scene.game.rules().deals()
            ? ratio(Arrows::mealsLeft(scene.game.world(), arrow), Arrows::lifeInMeals)
            : 1;
    if (scene.pen.isBlocky()) {
      easel.dots({dots}, colour, {}, 0.82F);
      return;
    }
    easel.put(Shape::block, {}, 0.47F, colour.faded(0.24F * life * life));
    for (const Vec end : {Vec{-0.25F, -0.04F}, Vec{0.25F, -0.04F}, Vec{0, 0.29F}})
      easel.line({0, -0.29F}, end, mix(0.055F, 0.085F, life), colour);
  });
}

}  // namespace snake
