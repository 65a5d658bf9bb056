// When the view needs a frame, and how much a frame costs.
#include "support/pictures.h"

namespace snake::test {
namespace {

using enum Direction;

Game shortGame() { return after({.grid = {7, 5}, .snakes = {{{3, 2}, right, 3}}}, ""); }

// Runs the loop as the engine does, sleeping for as long as the view allows.
int framesUntilRest(Studio& studio, double& elapsedMs) {
  int frames = 0;
  studio.view.draw(studio.frame);
  while (const auto waitMs = studio.view.msUntilChange(studio.frame)) {
    REQUIRE(++frames < 1000);
    studio.view.age(*waitMs + 16);
    elapsedMs += *waitMs + 16;
    studio.view.draw(studio.frame);
  }
  return frames;
}

TEST_CASE("a waiting snake blinks for a minute, at two frames a blink, and again after a cue") {
  for (const Phase phase : {Phase::ready, Phase::paused}) {
    Studio studio(shortGame());
    studio.frame.phase = phase;
    for (int visit = 0; visit < 2; ++visit) {
      double elapsedMs = 0;
      CHECK(framesUntilRest(studio, elapsedMs) == 34);
      CHECK(elapsedMs == doctest::Approx(61'000).epsilon(0.02));
      CHECK(studio.snap().share(isWhite, {3, 2}) > 0.1F);
      studio.view.show({CueKind::reset});
    }
  }
}

TEST_CASE("the frames that a blink asks for shut the eyes and open them") {
  Studio studio(shortGame());
  for (const bool areOpen : {true, false, true, false}) {
    CHECK((studio.snap().share(isWhite, {3, 2}) > 0) == areOpen);
    studio.view.age(studio.view.msUntilChange(studio.frame).value_or(0));
  }
}

TEST_CASE("eyes too small to see do not wake the loop") {
  const Studio studio(shortGame(), 10);
  CHECK_FALSE(studio.view.msUntilChange(studio.frame));
}

TEST_CASE("the view rests once effects end") {
  for (const CueKind kind : {CueKind::bump, CueKind::eat, CueKind::prize, CueKind::twist,
                             CueKind::crash, CueKind::win, CueKind::best}) {
    Studio studio(shortGame());
    studio.frame.phase = Phase::over;
    studio.view.show({kind});
    double elapsedMs = 0;
    CHECK(framesUntilRest(studio, elapsedMs) > 10);
    CHECK(elapsedMs < 3000);
  }
}

TEST_CASE("time that the loop slept before a cue does not count against it") {
  Studio studio(shortGame());
  studio.view.show({.kind = CueKind::bump, .direction = up});
  studio.view.age(60'000);
  CHECK(isRed(studio.snap().at({3.63F, 1})));
}

TEST_CASE("blinking food hides for half a second, less often outside play, and leaves an outline") {
  Studio studio(after({.grid = {7, 5}, .snakes = {{{3, 2}, right, 3}}, .food = {{5, 0}}}, ""));
  studio.preferences.foodBlinks = true;
  double shownMs = 500;
  SUBCASE("playing") { studio.frame.phase = Phase::playing; }
  SUBCASE("paused") {
    studio.frame.phase = Phase::paused;
    shownMs = 1500;
  }
  CHECK(isRed(studio.snap().at({5, 0})));
  CHECK(studio.view.msUntilChange(studio.frame) == shownMs);
  studio.view.age(shownMs + 100);
  CHECK(studio.view.msUntilChange(studio.frame) == 400);
  CHECK(isGround(studio.snap().at({5, 0})));
  CHECK_FALSE(isGround(studio.snap().at({5.26F, 0})));
}

TEST_CASE("reduced motion has no effects and no blinking") {
  Studio studio(shortGame(), 40, true);
  for (const CueKind kind : {CueKind::eat, CueKind::crash, CueKind::win}) studio.view.show({kind});
  CHECK_FALSE(studio.view.msUntilChange(studio.frame));
  studio.preferences.foodBlinks = true;
  CHECK_FALSE(studio.view.msUntilChange(studio.frame));
}

TEST_CASE("the theme follows the system unless one is chosen") {
  Studio studio(shortGame());
  studio.view.setSurroundings({.stage = {300, 300}, .prefersDark = true});
  CHECK(studio.view.themeFor(studio.frame) == Theme::dark);
  studio.preferences.theme = Theme::light;
  CHECK(studio.view.themeFor(studio.frame) == Theme::light);
}

TEST_CASE("a long snake costs quads for its bends, and not for its length") {
  Game game = gameOf({settingsFrom("size=40x40&start=corner&food=5"), 1});
  while (game.board().snake().length() < 800) game.step(alongTheLoop(game.board()));
  for (const auto& [cellPx, mostQuads] : {std::pair{8, 200U}, {14, 250U}, {20, 450U}}) {
    Studio studio(game, cellPx);
    CHECK(studio.view.draw(studio.frame).quads.size() < mostQuads);
  }
}

TEST_CASE("no quad is mirrored, which the software renderer would draw wrongly") {
  Game game = gameOf({settingsFrom("size=12x12&start=corner&food=5"), 1});
  while (game.board().snake().length() < 100) game.step(alongTheLoop(game.board()));
  Studio studio(game);
  for (const Quad& quad : studio.view.draw(studio.frame).quads) {
    const Vec one = quad[2].position - quad[0].position;
    const Vec other = quad[3].position - quad[1].position;
    REQUIRE(one.x * other.y - one.y * other.x >= 0);
  }
}

TEST_CASE("a flood of cues neither grows the picture without end nor moves its memory") {
  Studio studio(shortGame());
  const Quad* memory = studio.view.draw(studio.frame).quads.data();
  for (int meal = 0; meal < 500; ++meal)
    studio.view.show({.kind = CueKind::eat, .cell = {3, 2}, .points = 1});
  const Picture& picture = studio.view.draw(studio.frame);
  CHECK(picture.quads.size() < 700);
  CHECK(picture.quads.data() == memory);
}

}  // namespace
}  // namespace snake::test
