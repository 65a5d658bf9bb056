// A spotted cap on a stalk.
#pragma once

#include <array>

#include "view/easel.h"

namespace snake {

inline void drawUnder(const Scene& scene, const Toadstools& /*toadstools*/) {
  static constexpr std::array<std::string_view, 9> dots{
      "..#####..", ".###.###.", "#.#####.#", "####.####", "#########",
      "...#.#...", "...#.#...", "...#.#...", "...###...",
  };
  constexpr Colour cap = rgb(0xa24de0);
  constexpr Colour cream = rgb(0xfff3d6);
  forEachPiece(scene, Toadstools::toadstool, [&](const Piece& toadstool) {
    const Easel easel(scene, toadstool.cell);
    if (scene.pen.isBlocky()) {
      easel.dots({dots}, scene.palette.legible(cap), {}, 0.92F);
      return;
    }
    easel.shadow();
    easel.rimmed(cream, [&](float swell, Colour colour) {
      easel.line({0, 0.1F}, {0, 0.29F}, 0.11F + swell, colour);
    });
    easel.rimmed(cap, [&](float swell, Colour colour) {
      easel.put(Shape::dome, {0, 0.06F + swell}, {0, -0.46F - 2 * swell}, 0.42F + swell, colour);
    });
    for (const Vec spot : {Vec{-0.22F, -0.08F}, Vec{0, -0.24F}, Vec{0.21F, -0.07F}})
      easel.put(Shape::disc, spot, 0.075F, cream);
  });
}

}  // namespace snake
