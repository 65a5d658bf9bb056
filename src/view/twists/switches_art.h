// A raised block is solid, a lowered one is a dotted outline, and one that waits to rise has a firm
// outline. One set bears a ring, and the other a cross.
#pragma once

#include <array>

#include "view/easel.h"

namespace snake {
namespace switches_art {

inline constexpr std::array<std::string_view, 11> dots{
    "........... ........... #.#.#.#.#.#", "........... ........... ...........",
    "........... ........... #.........#", "....###.... .....#..... ...........",
    "...#...#... .....#..... #.........#", "...#...#... ...#####... ...........",
    "...#...#... .....#..... #.........#", "....###.... .....#..... ...........",
    "........... ........... #.........#", "........... ........... ...........",
    "........... ........... #.#.#.#.#.#",
};

inline Colour colourOf(const Scene& scene, const Piece& block) {
  return scene.palette.pairs[block.mark == 0 ? 1 : 3];
}

inline void drawSign(const Scene& scene, const Piece& block, float y, Colour colour) {
  const Easel easel(scene, block.cell);
  if (scene.pen.isBlocky()) {
    easel.dots(nthOf(dots, block.mark == 0 ? 0 : 1), colour, {}, 0.92F);
  } else if (block.mark == 0) {
    for (const float radius : {0.22F, 0.18F}) easel.put(Shape::ring, {0, y}, radius, colour);
  } else {
    easel.line({-0.17F, y}, {0.17F, y}, 0.045F, colour);
    easel.line({0, y - 0.17F}, {0, y + 0.17F}, 0.045F, colour);
  }
}

inline void drawRaised(const Scene& scene, const Piece& block) {
  constexpr float height = 0.07F;
  const Easel easel(scene, block.cell);
  const Colour colour = colourOf(scene, block);
  if (scene.pen.isBlocky()) {
    scene.pen.block(scene.positionOf(block.cell), 0.46F, colour);
  } else {
    easel.put(Shape::block, {}, 0.48F, rimOf(colour));
    easel.put(Shape::block, {0, -height}, {0, 0.48F - height}, 0.48F, colour);
  }
  drawSign(scene, block, -height, scene.palette.field);
}

inline void drawLowered(const Scene& scene, const Piece& block) {
  const Colour colour = colourOf(scene, block);
  drawSign(scene, block, 0,
           scene.pen.isBlocky() ? colour : mix(colour, scene.palette.field, 0.35F));
  if (scene.pen.isBlocky()) {
    Easel(scene, block.cell).dots(nthOf(dots, 2), colour, {}, 0.92F);
    return;
  }
  for (const Direction side : allDirections) {
    const Easel easel(scene, block.cell, scene.layout.along(side));
    for (const float x : {-0.4F, -0.135F, 0.135F}) easel.put(Shape::disc, {x, 0.4F}, 0.05F, colour);
  }
}

inline void drawWaiting(const Scene& scene, const Piece& block) {
  const Colour colour = colourOf(scene, block);
  const Box box = Box::around(scene.positionOf(block.cell), 0.5F);
  if (!scene.pen.isBlocky()) scene.pen.fill(box, colour.faded(0.3F));
  scene.pen.outline(box, 0.09F, colour);
  drawSign(scene, block, 0, colour);
}

}  // namespace switches_art

inline void drawUnder(const Scene& scene, const Switches& /*switches*/) {
  for (const Piece& piece : scene.board().pieces()) {
    if (piece.kind == &Switches::raised) switches_art::drawRaised(scene, piece);
    if (piece.kind == &Switches::lowered) switches_art::drawLowered(scene, piece);
    if (piece.kind == &Switches::waiting) switches_art::drawWaiting(scene, piece);
  }
}

}  // namespace snake
