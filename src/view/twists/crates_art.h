// A crate is a braced box. Its plate is four corners to fit it, round the food that it will become.
#pragma once

#include <array>

#include "view/easel.h"
#include "view/fruit_art.h"

namespace snake {
namespace crates_art {

inline constexpr Colour wood = rgb(0xe6a43c);
inline constexpr std::array<std::string_view, 11> dots{
    "########### ###.....###", "##.......## #.........#", "#.#.....#.# #.........#",
    "#..#...#..# ...........", "#...#.#...# .....#.....", "#....#....# ....###....",
    "#...#.#...# .....#.....", "#..#...#..# ...........", "#.#.....#.# #.........#",
    "##.......## #.........#", "########### ###.....###",
};

inline void drawPlate(const Scene& scene, Point cell) {
  const Colour colour = scene.palette.legible(wood);
  if (scene.pen.isBlocky()) {
    Easel(scene, cell).dots(nthOf(dots, 1), colour, {}, 0.92F);
    return;
  }
  for (const Direction side : allDirections) {
    const Easel easel(scene, cell, scene.layout.along(side));
    for (const Vec end : {Vec{0.2F, 0.41F}, Vec{0.41F, 0.2F}})
      easel.line({0.41F, 0.41F}, end, 0.05F, colour);
  }
  Scene faint = scene;
  faint.pen = scene.pen.washedInto(scene.palette.field, 0.62F);
  drawFruit(faint, scene.positionOf(cell), 0.55F);
}

inline void drawCrate(const Scene& scene, Point cell) {
  const Easel easel(scene, cell);
  if (scene.pen.isBlocky()) {
    scene.pen.block(scene.positionOf(cell), 0.46F, scene.palette.field);
    easel.dots(nthOf(dots, 0), scene.palette.legible(wood), {}, 0.92F);
    return;
  }
  easel.rimmed(wood, [&](float swell, Colour colour) {
    easel.put(Shape::block, {}, 0.42F + swell, colour);
  });
  easel.put(Shape::block, {}, 0.3F, rimOf(wood));
  for (const Vec corner : {Vec{0.27F, 0.27F}, Vec{0.27F, -0.27F}})
    easel.line(corner * -1, corner, 0.065F, scene.palette.legible(wood, scene.hasRims));
}

}  // namespace crates_art

inline void drawUnder(const Scene& scene, const Crates& /*crates*/) {
  forEachPiece(scene, Crates::plate,
               [&](const Piece& plate) { crates_art::drawPlate(scene, plate.cell); });
}

// Over whatever flat thing it has been pushed on to.
inline void drawOver(const Scene& scene, const Crates& /*crates*/) {
  forEachPiece(scene, Crates::crate,
               [&](const Piece& crate) { crates_art::drawCrate(scene, crate.cell); });
}

}  // namespace snake
