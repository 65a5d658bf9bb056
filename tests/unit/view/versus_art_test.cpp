#include "support/pictures.h"
#include "view/markers.h"

namespace snake::test {
namespace {

using enum Direction;

Game matchOn(const Level& level) { return {level, {.food = 0, .roundsToWin = 1}, 1}; }

Game fourAbreast() {
  return matchOn(
      {.grid = {14, 7},
       .snakes = {{{6, 0}, right, 7}, {{6, 2}, right, 7}, {{6, 4}, right, 7}, {{6, 6}, right, 7}}});
}

TEST_CASE("snakes differ in colour, and the first person's has their own") {
  Studio studio(fourAbreast(), 24);
  studio.frame.ownSeat = 2;
  std::vector<Colour> seen{studio.snap().at({10, 6})};
  for (const float row : {0.F, 2.F, 4.F, 6.F}) {
    const Colour colour = studio.snap().at({5.65F, row});
    for (const Colour other : seen) CHECK(gapBetween(colour, other) > 120);
    seen.push_back(colour);
  }
  CHECK(isBlue(seen[3]));
}

TEST_CASE("snakes differ in pattern too, in every theme and on small cells") {
  for (const Theme theme : drawnThemes) {
    for (const int cellPx : {14, 32}) {
      INFO(nameOf(theme, themeNames), " at ", cellPx);
      Studio studio(fourAbreast(), cellPx);
      studio.preferences.theme = theme;
      const Snapshot picture = studio.snap();
      // Where a stretch of body differs from its own head, whatever the colours are.
      const auto marksOn = [&](float row) {
        std::vector<bool> marks;
        for (int spot = 0; spot < 150; ++spot) {
          const Vec place{2.4F + ratio(spot / 5, 15), row + ratio(spot % 5 - 2, 10)};
          marks.push_back(gapBetween(picture.at(place), picture.at({5.65F, row})) > 150);
        }
        return marks;
      };
      std::vector<std::vector<bool>> seen;
      for (const float row : {0.F, 2.F, 4.F, 6.F}) {
        CHECK(std::ranges::count(marksOn(row), true) > 0);
        CHECK(std::ranges::count(seen, marksOn(row)) == 0);
        seen.push_back(marksOn(row));
      }
    }
  }
}

TEST_CASE("only the single longest snake wears its length in gold") {
  for (const int length : {4, 5}) {
    Studio studio(
        matchOn({.grid = {8, 6}, .snakes = {{{5, 1}, right, length}, {{5, 4}, right, 4}}}));
    const Snapshot picture = studio.snap();
    CHECK((picture.share(isGold, {4, 1}, 0.25F) > 0.1F) == (length == 5));
    CHECK(picture.share(isWhite, {4, 4}, 0.25F) > 0.1F);
  }
}

TEST_CASE("a snake that is out fades while others play on, and stays if it ended the round") {
  Studio studio(fourAbreast());
  studio.frame.slide = 0;
  studio.game.step(std::array{up, right, right, right});
  CHECK(studio.snap().share(isBlue, {3, 0}) == 0);
  CHECK(studio.snap().share(isGround, {3, 0}) < 0.5F);
  CHECK(studio.snap().share(isRed, {6, -0.3F}, 0.7F) > 0.05F);

  studio.game.step(std::array{up, right, right, down});
  while (!studio.game.isOver()) studio.game.step(std::array{up, up, right, right});
  CHECK(studio.snap().share(isGround, {3, 0}) == 1);
  CHECK(studio.snap().share(isGround, {8, 1}, 0.2F) == 0);
  CHECK(isActionInTopHalf(studio.frame, studio.view.layoutFor(studio.frame)));
}

TEST_CASE("the ring that is about to close is marked, more and more, in every theme") {
  for (const Theme theme : drawnThemes) {
    Studio studio(matchOn({.grid = {10, 8}, .snakes = {{{3, 3}, right, 3}, {{6, 4}, left, 3}}}));
    studio.preferences.theme = theme;
    const Colour field = studio.snap().at({4, 0});
    const auto markedAfter = [&](int steps, Vec cell) {
      for (Game& game = studio.game; game.steps() < steps;)
        game.step(std::array{turned(game.heading(0), -1), turned(game.heading(1), -1)});
      return studio.snap().share([&](Colour each) { return gapBetween(each, field) > 170; }, cell,
                                 0.4F);
    };
    CHECK(markedAfter(Rings::firstStep - Rings::stepsOfWarning - 1, {4, 0}) == 0);
    const float first = markedAfter(Rings::firstStep - Rings::stepsOfWarning, {4, 0});
    CHECK(first > 0);
    CHECK(markedAfter(Rings::firstStep - 1, {4, 0}) > 2 * first);
    CHECK(markedAfter(Rings::firstStep - 1, {7, 1}) == 0);
  }
}

TEST_CASE("a marker is by each head, on a turned board too") {
  const Game game = matchOn({.grid = {20, 10}, .snakes = {{{3, 2}, right, 3}, {{16, 7}, left, 3}}});
  const Preferences preferences;
  const Layout turnedLayout{.columns = 10, .rows = 20, .isTurned = true, .cellPx = 10};
  const std::vector<Marker> markers = markersOf({game, preferences}, turnedLayout, Theme::light);
  REQUIRE(markers.size() == 2);
  CHECK(markers[0].x == doctest::Approx(0.75));
  CHECK(markers[0].y == doctest::Approx(4.25 / 20));
  CHECK(markers[1].isAbove);
  CHECK(markers[0].colour != markers[1].colour);
}

}  // namespace
}  // namespace snake::test
