// A pair shares a colour, and a number of studs.
#pragma once

#include "view/spine.h"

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

// A gate stands wherever the body goes in or comes out.
inline void drawOver(const Scene& scene, const Portals& /*portals*/) {
  const Spine spine(scene);
  for (int older = 1; static_cast<float>(older) - 0.5F <= spine.back(); ++older) {
    if (spine.jointBefore(older) != Spine::Joint::jump) continue;
    for (const int index : {older, older - 1}) {
      const auto [centre, forward] = spine.at(index, static_cast<float>(older) - 0.5F);
      const Vec across = forward.toTheRight();
      scene.pen.stamp(Shape::disc, centre, across * 0.52F, 0.17F, scene.palette.pairs[1]);
      scene.pen.stamp(Shape::disc, centre, across * 0.4F, 0.08F, scene.palette.pupil);
    }
  }
}

}  // namespace snake
