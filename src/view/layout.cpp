#include "view/layout.h"

namespace snake {

Layout fitBoard(const Grid& grid, const Stage& stage, bool showsNumbers) {
  const float shortSide = std::min(stage.width, stage.height);
  const float margin =
      showsNumbers ? std::clamp(shortSide / 30, 12.F, 20.F) : std::clamp(shortSide / 55, 5.F, 12.F);
  const int marginPx = static_cast<int>(margin * stage.pixelRatio);
  const auto cellPxFor = [&](int columns, int rows) {
    const auto room = [&](float side) {
      return static_cast<int>(side * stage.pixelRatio) - 2 * marginPx;
    };
    return std::max(1, std::min(room(stage.width) / columns, room(stage.height) / rows));
  };

  const int uprightPx = cellPxFor(grid.width, grid.height);
  const int turnedPx = cellPxFor(grid.height, grid.width);
  if (stage.isPortrait && grid.width > grid.height && turnedPx > uprightPx) {
    return {grid.height, grid.width, true, turnedPx, marginPx, stage.pixelRatio};
  }
  return {grid.width, grid.height, false, uprightPx, marginPx, stage.pixelRatio};
}

}  // namespace snake
