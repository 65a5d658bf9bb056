#include "view/layout.h"

#include <doctest/doctest.h>

#include "content/settings.h"

namespace snake::test {
namespace {

TEST_CASE("the board fits its stage with whole cells, at any pixel ratio") {
  for (const float pixelRatio : {1.F, 1.5F, 2.F, 3.F}) {
    const Layout layout = fitBoard({45, 30, false}, {777, 444, pixelRatio, false}, false);
    const auto roomPx = static_cast<int>(444 * pixelRatio);
    CHECK(Range{roomPx - 29, roomPx}.contains(layout.heightPx()));
  }
}

TEST_CASE("a wide board turns on a tall screen, and the controls mean what they show") {
  const Layout layout = fitBoard({60, 29, false}, {370, 500, 1, true}, false);
  REQUIRE(layout.isTurned);
  for (const Direction pressed : allDirections) {
    const Vec moved =
        layout.centreOf(Point{5, 5} + offsetOf(layout.onBoard(pressed))) - layout.centreOf({5, 5});
    CHECK((moved - Vec::of(offsetOf(pressed))).length() == 0);
  }
  CHECK_FALSE(fitBoard({29, 60, false}, {600, 600, 1, false}, false).isTurned);
}

}  // namespace
}  // namespace snake::test
