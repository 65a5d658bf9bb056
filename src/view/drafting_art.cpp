#include "view/drafting_art.h"

namespace snake {
namespace {

// A straight stretch is one line. Each side of a wrapped edge gets half a step.
void drawWay(const Scene& scene, std::span<const Point> way) {
  const Grid& grid = scene.board().grid();
  const Colour colour = mix(scene.palette.field, scene.palette.pairs[0], 0.75F);
  const float radius = std::max(0.075F, scene.pen.pixel() / 2);
  for (std::size_t start = 0, end = 1; end < way.size(); start = end++) {
    const Point step = grid.offsetBetween(way[start], way[end]);
    const Vec from = scene.layout.centreOf(way[start]);
    if (way[start] + step != way[end]) {
      const Vec half = scene.layout.along(step) * 0.5F;
      const Vec to = scene.layout.centreOf(way[end]);
      scene.pen.line(from, from + half, radius, colour);
      scene.pen.line(to - half, to, radius, colour);
      continue;
    }
    while (end + 1 < way.size() && way[end] + step == way[end + 1]) ++end;
    const Vec to = scene.layout.centreOf(way[end]);
    scene.pen.line(from, to, radius, colour);
    // A level's way may cross itself, so it says which way it goes.
    if (scene.hasDetail && scene.snake().length() > 0) {
      const Vec along = scene.layout.along(step);
      scene.pen.stamp(Shape::chevron, from + along * 0.5F, along * 0.2F, colour);
    }
  }
}

void drawAxis(const Scene& scene, Vec from, Vec step, int cells) {
  const float radius = std::max(0.04F, scene.pen.pixel() / 2);
  for (int cell = 0; cell < cells; ++cell) {
    const Vec middle = from + step * (static_cast<float>(cell) + 0.5F);
    scene.pen.line(middle - step * 0.2F, middle + step * 0.2F, radius, scene.palette.pairs[3]);
  }
}

void drawScrollBars(const Scene& scene) {
  const Layout& layout = scene.layout;
  const Box shown = layout.shownCells();
  const Vec span = shown.bottomRight - shown.topLeft;
  const float radius = scene.cssPixels(3);
  const Vec edge = shown.bottomRight - Vec{2 * radius, 2 * radius};
  const auto along = [&](Vec cell) {
    return shown.topLeft + Vec{span.x * mix(0.03F, 0.97F, clamp01(cell.x / layout.size().x)),
                               span.y * mix(0.03F, 0.97F, clamp01(cell.y / layout.size().y))};
  };
  const Vec first = along(shown.topLeft);
  const Vec last = along(shown.bottomRight);
  const auto bar = [&](Vec from, Vec to) {
    scene.pen.line(from, to, 1.5F * radius, scene.palette.field);
    scene.pen.line(from, to, radius, scene.palette.mark);
  };
  if (layout.hiddenPx.x > 0) bar({first.x, edge.y}, {last.x, edge.y});
  if (layout.hiddenPx.y > 0) bar({edge.x, first.y}, {edge.x, last.y});
}

}  // namespace

void drawAnswer(const Scene& scene, const Frame::Drafting& drafting) {
  const Colour alarm = scene.palette.alarm;
  drawWay(scene, drafting.way);
  for (const Point cell : drafting.surplus)
    scene.pen.disc(scene.layout.centreOf(cell), 0.14F, alarm.faded(0.7F));
  for (const Point cell : drafting.trouble) {
    const Vec centre = scene.layout.centreOf(cell);
    if (!scene.layout.shows(cell)) continue;
    scene.pen.fill(Box::around(centre, 0.5F), alarm.faded(0.3F));
    if (scene.hasDetail) scene.pen.outline(Box::around(centre, 0.46F), 0.07F, alarm);
  }
  // One small cell is easy to miss.
  if (drafting.trouble.size() == 1 && !scene.hasDetail)
    scene.pen.ring(scene.layout.centreOf(drafting.trouble[0]), 2.5F, alarm);
}

void drawDraftingAids(const Scene& scene, const Frame::Drafting& drafting) {
  const Layout& layout = scene.layout;
  const Vec middle = layout.size() * 0.5F;
  if (hasImage(drafting.symmetry, true, false)) drawAxis(scene, {middle.x, 0}, {0, 1}, layout.rows);
  if (hasImage(drafting.symmetry, false, true))
    drawAxis(scene, {0, middle.y}, {1, 0}, layout.columns);
  if (drafting.symmetry == Symmetry::halfTurn) scene.pen.ring(middle, 0.3F, scene.palette.pairs[3]);
  if (drafting.showsCursor) {
    const float width = std::max(0.08F, scene.cssPixels(2));
    const Vec centre = layout.centreOf(drafting.cursor);
    scene.pen.outline(Box::around(centre, 0.5F + 1.5F * width), 2 * width, scene.palette.field);
    scene.pen.outline(Box::around(centre, 0.5F + width), width, scene.palette.mark);
  }
  drawScrollBars(scene);
}

}  // namespace snake
