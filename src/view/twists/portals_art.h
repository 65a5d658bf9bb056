// A pair shares a colour, and a number of studs.
#pragma once

#include "view/scene.h"

namespace snake {

inline void drawUnder(const Scene& scene, const Portals& /*portals*/) {
  for (const Piece& portal : scene.board().pieces()) {
    if (portal.kind != &Portals::portal) continue;
    const Vec centre = scene.positionOf(portal.cell);
    const Colour colour = scene.palette.pairs[static_cast<std::size_t>(portal.mark)];
    scene.pen.glow(centre, 0.85F, colour.faded(0.5F));
    scene.pen.ring(centre, 0.48F, colour);
    for (int stud = 0; stud <= portal.mark; ++stud) {
      scene.pen.disc(centre + Vec::atTurns(ratio(stud, portal.mark + 1)) * 0.52F, 0.13F, colour);
    }
  }
}

}  // namespace snake
