#include "view/camera.h"

#include <doctest/doctest.h>

namespace snake::test {
namespace {

constexpr Stage phone{378, 420, 3, false};

Layout wholeBoard() { return fitBoard({100, 100}, phone, false); }

TEST_CASE("zoomed in, a cell of the largest board is as wide as a finger, and fills the stage") {
  Camera camera;
  camera.toggle({70, 30}, wholeBoard(), phone);
  const Layout layout = camera.layout(wholeBoard(), phone);
  CHECK(layout.cellPx >= 3 * 32);
  CHECK(Point{layout.widthPx(), layout.heightPx()} == Point{3 * 378, 3 * 420});
  CHECK(camera.cellAt({0, 0}, wholeBoard(), phone) == Point{70, 30});
  CHECK(camera.cellAt({34, -68}, wholeBoard(), phone) == Point{71, 28});
  CHECK(layout.shows({74, 35}));
  CHECK_FALSE(layout.shows({60, 30}));

  const Layout other = fitBoard({20, 20}, phone, false);
  CHECK(camera.layout(other, phone) == other);
  camera.toggle({70, 30}, wholeBoard(), phone);
  CHECK(camera.layout(wholeBoard(), phone) == wholeBoard());
}

TEST_CASE("a pinch keeps its cell under the fingers, and never shows beyond the board") {
  Camera camera;
  const Point held = camera.cellAt({50.5F, 20.5F}, wholeBoard(), phone);
  camera.pinch({50.5F, 20.5F}, {-30, 0}, 8, wholeBoard(), phone);
  CHECK(camera.cellAt({-30, 0}, wholeBoard(), phone) == held);
  camera.pinch({0, 0}, {9000, 9000}, 1, wholeBoard(), phone);
  CHECK(camera.layout(wholeBoard(), phone).scrollPx == Point{0, 0});
  camera.reveal({99, 99}, wholeBoard(), phone);
  CHECK(camera.layout(wholeBoard(), phone).shows({99, 99}));
  camera.pinch({0, 0}, {0, 0}, 0.01F, wholeBoard(), phone);
  CHECK(camera.layout(wholeBoard(), phone) == wholeBoard());
}

}  // namespace
}  // namespace snake::test
