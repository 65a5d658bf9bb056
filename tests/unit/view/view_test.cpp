#include "view/view.h"

#include "support/tab.h"

namespace snake::test {
namespace {

constexpr Stage desk{600, 600, 1, false};

View viewOn(const Surroundings& surroundings) {
  View view;
  view.setSurroundings(surroundings);
  return view;
}

std::vector<float> shapeOf(const Picture& picture) {
  std::vector<float> numbers;
  for (const Quad& quad : picture.quads) {
    for (const Vertex& corner : quad)
      numbers.insert(numbers.end(), {corner.position.x, corner.position.y});
  }
  return numbers;
}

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
  CHECK_FALSE(fitBoard({29, 60, false}, desk, false).isTurned);
}

TEST_CASE("a queued turn shows on the next frame, in every theme") {
  for (const std::string_view theme : themeNames) {
    Tab tab("speed=2000&theme=" + std::string(theme));
    View view = viewOn({desk});
    tab.app.perform(Action::start);
    const std::vector<float> before = shapeOf(view.draw(tab.app.frame()));
    CHECK(shapeOf(view.draw(tab.app.frame())) == before);
    tab.app.steer(Direction::up);
    CHECK(shapeOf(view.draw(tab.app.frame())) != before);
  }
}

TEST_CASE("the snake glides between steps, except on the LCD") {
  for (const auto& [theme, glides] : {std::pair{"theme=light", true}, {"theme=lcd", false}}) {
    Tab tab(theme);
    View view = viewOn({desk});
    tab.app.perform(Action::start);
    tab.step();
    const std::vector<float> before = shapeOf(view.draw(tab.app.frame()));
    tab.wait(50);
    CHECK((shapeOf(view.draw(tab.app.frame())) != before) == glides);
  }
}

TEST_CASE("a wrapped edge leaves no streak") {
  Tab tab("edges=wrap&size=20x20");
  View view = viewOn({desk});
  tab.app.perform(Action::start);
  while (tab.game().steps() < 25) {
    tab.wait(30);
    for (const Quad& quad : view.draw(tab.app.frame()).quads) {
      const bool isSprite = (quad[2].texel - quad[0].texel).length() > 0;
      if (isSprite) REQUIRE((quad[2].position - quad[0].position).length() < 100);
    }
  }
}

TEST_CASE("a straight stretch costs one quad, however long") {
  Tab tab;
  View view = viewOn({desk});
  tab.app.open(encodeRun(
      play(settingsFrom("size=40x40&start=corner&food=5"), 1, 100'000, alongTheLoop).run));
  tab.app.perform(Action::skipToEnd);
  REQUIRE(tab.game().board().snake().length() > 800);
  CHECK(view.draw(tab.app.frame()).quads.size() < 300);
}

TEST_CASE("the view rests once effects end, and wakes only to blink") {
  const Tab plain;
  View view = viewOn({desk});
  view.show({CueKind::win});
  CHECK(view.msUntilChange(plain.app.frame()) == 0);
  view.age(3100);
  CHECK_FALSE(view.msUntilChange(plain.app.frame()));
  CHECK(view.msUntilChange(Tab("preset=retro").app.frame()) == 400);
}

TEST_CASE("reduced motion has no effects and no blinking") {
  View view = viewOn({.stage = desk, .prefersStillness = true});
  view.show({CueKind::crash});
  CHECK_FALSE(view.msUntilChange(Tab("preset=retro").app.frame()));
}

TEST_CASE("the theme follows the system unless one is chosen") {
  const View view = viewOn({.stage = desk, .prefersDark = true});
  CHECK(view.themeFor(Tab().app.frame()) == Theme::dark);
  CHECK(view.themeFor(Tab("theme=light").app.frame()) == Theme::light);
}

}  // namespace
}  // namespace snake::test
