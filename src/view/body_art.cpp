#include "view/body_art.h"

#include "view/spine.h"

namespace snake {
namespace {

// Thin enough to leave a gap between coils, which keeps the route readable.
constexpr float bodyRadius = 0.36F;
constexpr float taperCells = 7;

// A straight stretch is one quad however long it is, and a bend adds one more.
class Tube {
 public:
  Tube(const Scene& scene, const Pen& pen, Colour head, Colour tail)
      : spine_(scene), pen_(pen), head_(head), tail_(tail), gate_(scene.palette.pairs[0]) {}

  const Spine& spine() const { return spine_; }

  float radiusAt(float place) const {
    if (pen_.isBlocky()) return bodyRadius;
    const float taper = std::clamp(spine_.back() - spine_.front(), 1.5F, taperCells);
    return bodyRadius * mix(0.55F, 1, easeOut(clamp01((spine_.back() - place) / taper)));
  }

  Colour colourAt(float place) const {
    return mix(head_, tail_, clamp01(place / std::max(8.F, spine_.back())));
  }

  // From the tail up, so that the front lies on top.
  void draw() const {
    int older = static_cast<int>(std::ceil(spine_.back()));
    Segment behind = spine_.segment(older);
    float stretchFrom = spine_.back();
    int stretchBase = older;
    for (; older > 0; --older) {
      const Segment ahead = spine_.segment(older - 1);
      const float place = std::max(spine_.front(), static_cast<float>(older - 1));
      const Spine::Joint joint = spine_.jointBetween(ahead, behind);
      if (joint != Spine::Joint::plain) {
        const float jointFrom = std::min(stretchFrom, static_cast<float>(older));
        drawStretch(stretchBase, stretchFrom, jointFrom);
        drawAcross(joint, older, jointFrom, place);
      } else if (ahead.front != behind.front || older == 1 || spine_.back() - place <= taperCells) {
        drawStretch(stretchBase, stretchFrom, place);
      } else {
        behind = ahead;
        continue;
      }
      behind = ahead;
      stretchFrom = place;
      stretchBase = older - 1;
    }
  }

 private:
  Tip tipAt(int base, float place) const {
    return {spine_.positionFrom(base, place), radiusAt(place), colourAt(place)};
  }

  // With a round back end, which is the bend or the tip of the tail.
  void drawStretch(int base, float from, float to) const {
    if (from <= to) return;
    Tip back = tipAt(base, from);
    const Tip front = tipAt(base, to);
    if (pen_.isBlocky()) {
      back.centre = back.centre + (back.centre - front.centre).unit() * back.radius;
    } else {
      pen_.disc(back.centre, back.radius, back.colour);
    }
    pen_.bar(back, front);
  }

  // Once leaving the older cell and once arriving in the newer, so that no streak joins them.
  void drawAcross(Spine::Joint joint, int older, float from, float to) const {
    if (joint == Spine::Joint::wrapped) {
      drawStretch(older, from, to);
      drawStretch(older - 1, from, to);
      return;
    }
    const float gate = static_cast<float>(older) - 0.5F;
    drawStretch(older, from, std::max(to, gate));
    if (from < gate) {
      drawStretch(older - 1, from, to);
    } else if (to < gate) {
      pen_.bar(tipAt(older - 1, gate), tipAt(older - 1, to));
    }
    for (const int base : {older, older - 1}) {
      const Vec centre = spine_.positionFrom(base, gate);
      const Vec across = (centre - spine_.positionAt(static_cast<float>(base))).toTheRight() * 0.8F;
      pen_.line(centre - across, centre + across, 0.08F, gate_);
    }
  }

  Spine spine_;
  Pen pen_;
  Colour head_;
  Colour tail_;
  Colour gate_;
};

// They ride along with the body, and shrink away down a long one.
void drawSpots(const Scene& scene, const Tube& tube) {
  constexpr int mostSpots = 60;
  const Spine& spine = tube.spine();
  for (int spot = 1; spot < mostSpots; ++spot) {
    const float place = spine.front() + static_cast<float>(spot);
    if (place > spine.back() + 0.01F) return;
    const float size = tube.radiusAt(place) * 0.3F * easeOut(1 - ratio(spot, mostSpots));
    scene.pen.disc(spine.positionAt(std::min(place, spine.back())), size,
                   mix(tube.colourAt(place), scene.palette.spots, 0.6F));
  }
}

void drawSwallow(const Scene& scene, const Tube& tube, float travelled) {
  const Spine& spine = tube.spine();
  // A row of discs makes a swelling that follows bends.
  constexpr int discs = 12;
  const float fullness = 0.34F * easeOut(clamp01(1 - travelled / swallowReachCells));
  for (int disc = 1; disc < discs; ++disc) {
    const float along = ratio(disc, discs);
    const float place = spine.front() + travelled + 1.6F * (along - 0.5F);
    if (place < spine.front() || place > spine.back()) continue;
    const float swelling = 1 + fullness * hump(along) * hump(along);
    scene.pen.disc(spine.positionAt(place), tube.radiusAt(place) * swelling, tube.colourAt(place));
  }
}

}  // namespace

void drawBody(const Scene& scene, std::span<const float> swallows) {
  const Palette& palette = scene.palette;
  constexpr int longestWithShadow = 400;
  if (scene.hasDetail && !scene.pen.isBlocky() && scene.snake().length() <= longestWithShadow) {
    Tube(scene, scene.pen.shiftedBy({0, 0.09F}), palette.shadow, palette.shadow).draw();
  }
  const Tube tube(scene, scene.pen, palette.head,
                  scene.progress().end == End::won ? palette.prize : palette.tail);
  tube.draw();
  if (!scene.hasDetail) return;
  if (!scene.pen.isBlocky()) {
    for (const float travelled : swallows) drawSwallow(scene, tube, travelled);
  }
  drawSpots(scene, tube);
}

// Beads do not overlap, so they are evenly see-through, and unlike the snake in any colours.
void drawGhost(const Scene& ghost) {
  constexpr int mostBeads = 200;
  const Spine spine(ghost);
  const Colour colour = ghost.palette.ghost.faded(ghost.game.isOver() ? 0.5F : 1);
  for (int bead = 1; bead < std::min(mostBeads, ghost.board().snake().length()); ++bead) {
    const float place = std::min(spine.front() + static_cast<float>(bead), spine.back());
    ghost.pen.disc(spine.positionAt(place), 0.3F,
                   colour.faded(0.35F * easeOut(1 - ratio(bead, mostBeads))));
  }
  const Vec head = spine.positionAt(spine.front());
  const Vec forward = ghost.layout.along(ghost.game.heading());
  ghost.pen.disc(head, 0.43F, colour.faded(0.3F));
  ghost.pen.ring(head, 0.43F, colour.faded(0.7F));
  for (const float side : {-0.15F, 0.15F})
    ghost.pen.disc(head + forward * 0.1F + forward.toTheRight() * side, 0.07F, colour);
}

}  // namespace snake
