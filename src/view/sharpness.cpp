#include "view/sharpness.h"

#include <array>
#include <utility>

namespace snake {
namespace {

constexpr std::array shares{1.F, 0.7F, 0.5F, 0.35F};

constexpr double lateMs = 25;
constexpr double lateAt30HzMs = 42;
constexpr double interruptionMs = 120;
constexpr double longThoughtMs = 6;
constexpr double toleratedShare = 0.005;
constexpr double mostStrain = 6;

}  // namespace

void Sharpness::noteFrame(double gapMs, double thinkingMs) {
  if (isSettled_ || gapMs > interruptionMs || thinkingMs > longThoughtMs) return;
  // A phone that is saving power shows an even 30 frames a second, whatever is in them.
  const bool isLate = gapMs > (std::exchange(wasOnTime_, gapMs <= lateMs) ? lateMs : lateAt30HzMs);
  ++framesAtStep_;
  strain_ = std::max(0.0, strain_ + (isLate ? 1 : -toleratedShare));
  if (strain_ >= mostStrain) lower();
}

void Sharpness::lower() {
  const int frames = std::exchange(framesAtStep_, 0);
  strain_ = 0;
  if (stepsDown_ == 0) framesAtFull_ = frames;
  if (stepsDown_ + 1 < std::ssize(shares)) {
    ++stepsDown_;
    return;
  }
  isSettled_ = true;
  if (frames < 2 * framesAtFull_) stepsDown_ = 0;  // pixels were not the limit
}

Layout Sharpness::appliedTo(Layout layout, int leastCellPx) const {
  const float share = std::max(shares[static_cast<std::size_t>(stepsDown_)], 1 / layout.pixelRatio);
  const int cellPx =
      std::max(leastCellPx, static_cast<int>(std::ceil(static_cast<float>(layout.cellPx) * share)));
  if (cellPx >= layout.cellPx) return layout;
  const float scale = ratio(cellPx, std::exchange(layout.cellPx, cellPx));
  layout.marginPx = static_cast<int>(std::lround(static_cast<float>(layout.marginPx) * scale));
  layout.pixelRatio *= scale;
  return layout;
}

}  // namespace snake
