#include "view/body_art.h"

#include "view/girth.h"
#include "view/pattern_art.h"

namespace snake {
namespace {

// A straight stretch is one quad, but is cut now and then so that it can follow the skin's colours.
int longestStretch(const Scene& scene) { return 1 + scene.snake().length() / 12; }

bool runsOnFrom(const Segment& older, const Segment& newer) {
  return older.cell + offsetOf(older.front) == newer.cell && newer.back == opposite(older.front);
}

// Each cell draws only its own part, so an edge or a portal leaves no streak.
class Ribbon {
 public:
  Ribbon(const Scene& scene, std::span<const float> swallows)
      : scene_(scene), spine_(scene), girth_(spine_, swallows) {}

  // From the tail up. A bend is one quad, unless the colour must change along it.
  void draw(bool shadesBends) const {
    // Even a lone head has the stub of a tail.
    const float back = std::max(spine_.back(), spine_.front() + 0.45F);
    const int last = Spine::indexAt(back);
    const Section tip = sectionAt(last, back);
    scene_.pen.stamp(scene_.hasRims ? Shape::rimmedDisc : Shape::disc, tip.centre,
                     {0, tip.across.length()}, tip.colour);

    for (int index = last; index >= 0; --index) {
      const auto middle = static_cast<float>(index);
      const float from = std::min(back, middle + 0.5F);
      const float to = std::max(spine_.front(), middle - 0.5F);
      if (from <= to) continue;
      const Segment segment = spine_.segment(index);
      if (girth_.swellsIn(middle)) {
        drawInSlices(index, from, to, 7);
      } else if (index > 0 && !Spine::isStraight(segment)) {
        if (shadesBends || !isEven(index)) {
          drawInSlices(index, from, to, scene_.layout.cellPx > 48 ? 9 : 6);
        } else {
          drawBend(segment, middle);
        }
      } else if (!isEven(index)) {
        drawInSlices(index, from, to, 1);
      } else {
        const int newest = endOfStretch(index);
        join(sectionAt(index, from), sectionAt(newest, static_cast<float>(newest) - 0.5F));
        index = newest;
      }
    }
  }

 private:
  // Whether the body crosses the whole cell at its usual width.
  bool isEven(int index) const {
    const auto middle = static_cast<float>(index);
    return index > 1 && !girth_.tapersIn(middle) && !girth_.swellsIn(middle);
  }

  int endOfStretch(int index) const {
    Segment older = spine_.segment(index);
    for (const int limit = index - longestStretch(scene_) + 1; index > limit && isEven(index - 1);
         --index) {
      const Segment newer = spine_.segment(index - 1);
      if (!Spine::isStraight(newer) || !runsOnFrom(older, newer)) break;
      older = newer;
    }
    return index;
  }

  Colour colourAt(float place) const { return scene_.skin.colourAt(spine_.along(place)); }

  Section sectionAt(int index, float place) const {
    const auto [centre, forward] = spine_.at(index, place);
    return {centre, forward.toTheRight() * -girth_.radiusAt(place), colourAt(place)};
  }

  void join(const Section& from, const Section& to) const {
    scene_.pen.band(scene_.hasRims ? Shape::rimmedBar : Shape::bar, from, to);
  }

  void drawInSlices(int index, float from, float to, int slices) const {
    Section behind = sectionAt(index, from);
    for (int slice = 1; slice <= slices; ++slice) {
      const Section ahead = sectionAt(index, mix(from, to, ratio(slice, slices)));
      join(behind, ahead);
      behind = ahead;
    }
  }

  void drawBend(const Segment& segment, float place) const {
    const Layout& layout = scene_.layout;
    const Direction top = segment.front == turned(segment.back, 1) ? segment.front : segment.back;
    scene_.pen.stamp(scene_.hasRims ? Shape::rimmedBend : Shape::bend,
                     layout.centreOf(segment.cell), layout.along(top) * -0.5F, colourAt(place));
  }

  const Scene& scene_;
  Spine spine_;
  Girth girth_;
};

// One box from each corner to the next.
void drawBlockyBody(const Scene& scene) {
  const Spine spine(scene);
  const int first = Spine::indexAt(spine.front());
  int start = Spine::indexAt(spine.back());
  float from = spine.back();
  bool startsAtEdge = false;
  Segment own = spine.segment(start);
  const auto drawUpTo = [&](int index, float to) {
    const Vec end = spine.squarelyFrom(index, to);
    const Vec begin = spine.squarelyFrom(start, from);
    const Vec back = (begin - end).unit() * bodyRadius;
    const Vec side = back.toTheRight();
    if (from > to) {
      scene.pen.fill(Box::between(begin + side + (startsAtEdge ? Vec{} : back), end - side),
                     scene.skin.colourAt(spine.along(to)));
    }
    from = std::min(from, to);
    start = index;
    startsAtEdge = false;
  };
  for (int index = start; index >= first; --index) {
    const auto middle = static_cast<float>(index);
    if (!Spine::isStraight(own) || start - index >= longestStretch(scene))
      drawUpTo(index, std::max(middle, spine.front()));
    if (index == first) break;
    const Segment newer = spine.segment(index - 1);
    if (!runsOnFrom(own, newer)) {
      drawUpTo(index, middle - 0.5F);
      start = index - 1;
      startsAtEdge = true;
    }
    own = newer;
  }
  drawUpTo(first, spine.front());
}

}  // namespace

void drawBodyShadow(const Scene& scene) {
  constexpr int longestWithShadow = 400;
  if (scene.snake().length() > longestWithShadow) return;
  Scene shadow = scene;
  shadow.pen = scene.pen.shiftedBy(shadowOffset);
  shadow.hasRims = false;
  shadow.skin.stops.fill(scene.palette.shadow);
  Ribbon(shadow, {}).draw(false);
}

void drawBody(const Scene& scene, std::span<const float> swallows) {
  // On a longer snake the colour changes too little in a cell to be seen.
  constexpr int longestWithShadedBends = 80;
  if (scene.pen.isBlocky()) {
    drawBlockyBody(scene);
  } else {
    Ribbon(scene, swallows).draw(scene.snake().length() <= longestWithShadedBends);
  }
  // In a match, patterns tell the snakes apart, and so are more than detail.
  if (scene.hasDetail || scene.game.match() != nullptr) drawPattern(scene, swallows);
}

}  // namespace snake
