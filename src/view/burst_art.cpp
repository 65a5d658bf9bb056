#include "view/burst_art.h"

#include "view/figure_art.h"
#include "view/scatter.h"

namespace snake {

void drawJuice(const Scene& scene, Point cell, float time) {
  constexpr int drops = 10;
  if (time >= 1) return;
  Scatter scatter(scene.board().grid().indexOf(cell));
  const Vec centre = scene.layout.centreOf(cell);
  for (int drop = 0; drop < drops; ++drop) {
    const Vec outwards = Vec::atTurns(ratio(drop, drops) + scatter.between(0, 0.07F));
    const float distance = 0.35F + scatter.between(0.45F, 1) * easeOut(easeOut(time));
    const float radius = scatter.between(0.08F, 0.14F) * (1 - time * time);
    scene.pen.oval(centre + outwards * distance, outwards * (radius * mix(1.7F, 1, easeOut(time))),
                   radius, drop % 5 == 2 ? scene.palette.leaf : scene.harvest.flesh);
  }
}

void drawStarburst(const Scene& scene, Vec centre, float reach, Colour colour, float time) {
  constexpr int stars = 12;
  if (time <= 0 || time >= 1) return;
  for (int star = 0; star < stars; ++star) {
    const float turns = ratio(star, stars);
    const float part = star % 2 == 0 ? 1 : 0.62F;
    const Vec at =
        centre + Vec::atTurns(turns) * (reach * part * mix(0.15F, 1, easeOut(easeOut(time))));
    const Vec axis = Vec::atTurns(turns + time / 2) * (0.15F * reach * part * (1 - time * time));
    scene.pen.stamp(Shape::star, at, axis * 1.3F,
                    scene.palette.isOneInk ? scene.palette.field : rimOf(colour));
    scene.pen.stamp(Shape::star, at, axis, colour);
  }
}

void drawRipple(const Scene& scene, Point cell, float time) {
  scene.pen.ring(scene.layout.centreOf(cell), mix(0.5F, 1.2F, easeOut(time)),
                 scene.palette.mark.faded(0.3F * (1 - time)));
}

void drawPoints(const Scene& scene, const Cue& cue, Direction heading, float time) {
  if (cue.points <= 0 || time >= 1) return;
  const bool isPrize = cue.kind == CueKind::prize;
  const Palette& palette = scene.palette;
  const float fullHeight = std::max(0.46F, scene.cssPixels(11)) * (isPrize ? 1.4F : 1);
  // It shrinks away, since fading would show where its strokes overlap.
  const float size =
      mix(0.4F, 1, spring(clamp01(time / 0.2F))) * easeOut(clamp01((1 - time) / 0.2F));
  const Figure figure{.number = cue.points,
                      .hasPlus = true,
                      .height = fullHeight * size,
                      .colour = isPrize && !palette.isOneInk ? gold : palette.eye,
                      .edge = palette.pupil};
  const Vec field = scene.layout.size();
  const Vec start = scene.layout.centreOf(cue.cell);
  const float halfWidth = figure.width() / 2;
  const float aside = scene.layout.along(heading).x == 0 ? 0.6F + halfWidth : 0;
  const float x = start.x + (start.x < field.x / 2 ? aside : -aside);
  // It sinks where there is no room to rise.
  const float rise = fullHeight * (mix(0.4F, 1.6F, easeOut(time)) + (aside == 0 ? 1.4F : 0));
  drawFigure(scene.pen, figure,
             {std::max(halfWidth, std::min(x, field.x - halfWidth)),
              start.y + (start.y < 3.7F * fullHeight ? rise : -rise)});
}

}  // namespace snake
