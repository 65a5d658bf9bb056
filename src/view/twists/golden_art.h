// The fruit in gold, with rays all round it.
#pragma once

#include "view/easel.h"
#include "view/fruit_art.h"

namespace snake {

inline void drawUnder(const Scene& scene, const Golden& /*golden*/) {
  constexpr int rays = 8;
  const Colour colour = scene.palette.legible(gold);
  forEachPiece(scene, Golden::gold, [&](const Piece& piece) {
    const Vec centre = scene.positionOf(piece.cell);
    scene.pen.glow(centre, 1.1F, gold.faded(0.7F));
    for (int ray = 0; ray < rays; ++ray) {
      const Vec way = Vec::atTurns(ratio(ray, rays));
      if (scene.pen.isBlocky()) {
        scene.pen.block(centre + way * 0.52F, 0.06F, colour);
      } else {
        scene.pen.stamp(Shape::diamond, centre + way * 0.52F, way * 0.14F, 0.065F, colour);
      }
    }
  });
}

inline void drawOver(const Scene& scene, const Golden& /*golden*/) {
  Scene gilded = scene;
  gilded.harvest.flesh = scene.palette.legible(gold, scene.hasRims);
  gilded.harvest.flat = scene.palette.legible(gold);
  forEachPiece(scene, Golden::gold, [&](const Piece& piece) {
    drawFruit(gilded, scene.positionOf(piece.cell), sizeOfFruitInPiece);
  });
}

}  // namespace snake
