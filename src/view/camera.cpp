#include "view/camera.h"

namespace snake {
namespace {

constexpr float fingerWidth = 34;
constexpr float widestCell = 72;

Point sizeOf(const Layout& layout) { return {layout.columns, layout.rows}; }

// In cells.
Vec middleOf(const Layout& layout) {
  const Point canvas{layout.widthPx(), layout.heightPx()};
  return (Vec::of(canvas) * 0.5F - layout.originPx()) * ratio(1, layout.cellPx);
}

}  // namespace

float Camera::cellPxIn(const Layout& whole) const {
  return std::max(static_cast<float>(whole.cellPx),
                  size_ == sizeOf(whole) ? cellWidth_ * whole.pixelRatio : 0);
}

Layout Camera::layout(const Layout& whole, const Stage& stage) const {
  Layout zoomed = whole;
  zoomed.cellPx = static_cast<int>(cellPxIn(whole));
  if (zoomed.cellPx == whole.cellPx) return whole;
  const Point full{zoomed.widthPx(), zoomed.heightPx()};
  const auto cut = [&](int fullPx, float room) {
    return std::max(0, fullPx - std::max(1, static_cast<int>(room * whole.pixelRatio)));
  };
  zoomed.hiddenPx = {cut(full.x, stage.width), cut(full.y, stage.height)};
  const Vec wanted = (middle_ - middleOf(zoomed)) * static_cast<float>(zoomed.cellPx);
  zoomed.scrollPx = {std::clamp(static_cast<int>(std::lround(wanted.x)), 0, zoomed.hiddenPx.x),
                     std::clamp(static_cast<int>(std::lround(wanted.y)), 0, zoomed.hiddenPx.y)};
  return zoomed;
}

Point Camera::cellAt(Vec place, const Layout& whole, const Stage& stage) const {
  const Layout shown = layout(whole, stage);
  const Vec cell = middleOf(shown) + place * (shown.pixelRatio * ratio(1, shown.cellPx));
  return {static_cast<int>(std::floor(cell.x)), static_cast<int>(std::floor(cell.y))};
}

void Camera::pinch(Vec from, Vec to, float factor, const Layout& whole, const Stage& stage) {
  const auto cellsIn = [&](Vec place) {
    return place * (whole.pixelRatio / std::floor(cellPxIn(whole)));
  };
  const Vec held = middleOf(layout(whole, stage)) + cellsIn(from);
  cellWidth_ = std::min(widestCell, cellPxIn(whole) / whole.pixelRatio * factor);
  size_ = sizeOf(whole);
  middle_ = held - cellsIn(to);
}

void Camera::toggle(Point cell, const Layout& whole, const Stage& stage) {
  const float twiceWhole = 2 * static_cast<float>(whole.cellPx) / whole.pixelRatio;
  cellWidth_ = layout(whole, stage) != whole ? 0 : std::max(fingerWidth, twiceWhole);
  size_ = sizeOf(whole);
  middle_ = whole.centreOf(cell);
}

void Camera::reveal(Point cell, const Layout& whole, const Stage& stage) {
  constexpr float cellsToSpare = 1.5F;
  const Layout shown = layout(whole, stage);
  const auto nearest = [&](float middle, float wanted, int canvasPx) {
    const float reach = std::max(0.F, ratio(canvasPx, 2 * shown.cellPx) - cellsToSpare);
    return std::clamp(middle, wanted - reach, wanted + reach);
  };
  const Vec wanted = shown.centreOf(cell);
  middle_ = {nearest(middleOf(shown).x, wanted.x, shown.widthPx()),
             nearest(middleOf(shown).y, wanted.y, shown.heightPx())};
}

}  // namespace snake
