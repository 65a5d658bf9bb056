// A spotted cap on a stalk.
#pragma once

#include "view/scene.h"

namespace snake {

inline void drawUnder(const Scene& scene, const Toadstools& /*toadstools*/) {
  for (const Piece& piece : scene.board().pieces()) {
    if (piece.kind != &Toadstools::toadstool) continue;
    const Vec centre = scene.positionOf(piece.cell);
    const Vec cap = centre - Vec{0, 0.12F};
    scene.pen.line(cap, centre + Vec{0, 0.3F}, 0.12F, scene.palette.wallLight);
    scene.pen.oval(cap, {0.42F, 0}, 0.26F, scene.palette.pairs[1]);
    for (const float side : {-0.2F, 0.2F})
      scene.pen.disc(cap + Vec{side, 0}, 0.07F, scene.palette.field);
  }
}

}  // namespace snake
