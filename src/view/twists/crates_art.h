// A crate is a box with a cross-brace, and its plate a ring of the same size on the floor.
#pragma once

#include "view/scene.h"

namespace snake {

inline void drawUnder(const Scene& scene, const Crates& /*crates*/) {
  for (const Piece& piece : scene.board().pieces()) {
    const Vec centre = scene.positionOf(piece.cell);
    if (piece.kind == &Crates::plate) scene.pen.ring(centre, 0.42F, scene.palette.prize);
    if (piece.kind != &Crates::crate) continue;
    scene.pen.block(centre, 0.42F, scene.palette.prize);
    for (const Vec corner : {Vec{0.26F, 0.26F}, Vec{0.26F, -0.26F}})
      scene.pen.line(centre - corner, centre + corner, 0.05F, scene.palette.field);
  }
}

}  // namespace snake
