// What is where on a board.
#include "support/pictures.h"

namespace snake::test {
namespace {

using enum Direction;

Level garden() {
  return {.grid = {7, 5}, .walls = {{5, 3}}, .snakes = {{{3, 3}, right, 4}}, .food = {{5, 0}}};
}

// A letter for what fills the middle of each cell.
std::string mapOf(const Snapshot& snapshot, const Grid& grid) {
  std::string map;
  for (int index = 0; index < grid.cellCount(); ++index) {
    const Vec cell = Vec::of(grid.cellAt(index));
    const auto holds = [&](auto test, float least) {
      return snapshot.share(test, cell, 0.25F) > least;
    };
    if (index > 0 && index % grid.width == 0) map += ' ';
    if (holds(isGround, 0.99F)) {
      map += '.';
    } else if (holds(isBlue, 0.05F)) {
      map += holds(isDark, 0.05F) ? '@' : 'o';
    } else if (holds(isRed, 0.5F)) {
      map += '*';
    } else {
      map += holds(isDark, 0.5F) ? '#' : '?';
    }
  }
  return map;
}

TEST_CASE("head, body, food and wall are in their cells, and the rest is bare") {
  for (const int cellPx : {10, 13, 24, 45}) {
    CAPTURE(cellPx);
    Studio studio(after(garden(), "uu"), cellPx);
    CHECK(mapOf(studio.snap(), garden().grid) == ".....*. ...@... ...o... ..oo.#. .......");
    CHECK(isDark(studio.snap().at({-0.6F, 2})));
  }
}

TEST_CASE("a long body is whole through every kind of bend, and leaves gaps between its coils") {
  Game game = gameOf({settingsFrom("size=12x12&start=corner&food=5"), 1});
  while (game.board().snake().length() < 100) game.step(alongTheLoop(game.board()));
  for (const int cellPx : {10, 14}) {
    Studio studio(game, cellPx);
    const Snapshot snapshot = studio.snap();
    for (int index = 2; index < 97; ++index) {
      CAPTURE(index);
      const Segment segment = game.board().snake().segment(index);
      for (const Direction side : allDirections) {
        const Colour edge = snapshot.at(Vec::of(segment.cell) + Vec::of(offsetOf(side)) * 0.48F);
        REQUIRE(isBlue(edge) == (side == segment.front || side == segment.back));
      }
    }
  }
}

TEST_CASE("the snake glides between steps, except on the LCD") {
  Studio studio(after(garden(), "r"));
  studio.frame.slide = 0.5F;
  CHECK(studio.snap().find(isWhite, {3.5F, 3}, 1).centre.x == doctest::Approx(3.45).epsilon(0.03));
  CHECK(isGround(studio.snap().at({4.3F, 3})));
  studio.preferences.theme = Theme::lcd;
  CHECK(isDark(studio.snap().at({4.35F, 3})));
}

TEST_CASE("through a wrapped edge the snake shows on both sides, with no streak between") {
  const Level level{.grid = {7, 3, true}, .snakes = {{{6, 1}, right, 4}}};
  for (const int cellPx : {8, 40}) {
    Studio studio(after(level, "rr"), cellPx);
    CHECK(mapOf(studio.snap(), level.grid) == "....... o@...oo .......");
  }
  Studio studio(after(level, "r"));
  studio.frame.slide = 0.5F;
  CHECK(studio.snap().share(isWhite, {6.3F, 1}, 0.3F) > 0.1F);
  CHECK(studio.snap().share(isBlue, {-0.3F, 1}, 0.2F) > 0.3F);
}

TEST_CASE("the ghost is an even, see-through snake in its own hue, with a head and no food") {
  const Game ghost = after({.grid = {7, 5}, .snakes = {{{4, 0}, right, 5}}, .food = {{0, 4}}}, "d");
  Studio studio(after({.grid = {7, 5}, .snakes = {{{6, 4}, right, 2}}}, ""), 14);
  studio.frame.ghost.emplace(ghost, 1.F, Look{Hue::red});
  const Snapshot snapshot = studio.snap();
  const Colour body = snapshot.at({2, 0});
  CHECK(body.red > body.blue + 40);
  CHECK(contrastOf(body, snapshot.at({2, 2})) == doctest::Approx(1.5).epsilon(0.1));
  // These are on squares of one shade: a bend, and where the head lies on the neck.
  for (const Vec place : {Vec{3.85F, 0.15F}, Vec{4, 0.45F}})
    CHECK(gapBetween(snapshot.at(place), body) < 12);
  CHECK(gapBetween(snapshot.at({2.4F, 0}), snapshot.at({2.6F, 0})) > 15);
  CHECK(gapBetween(snapshot.at({4, 1.35F}), snapshot.at({3, 0})) < 15);
  CHECK(snapshot.share(isGround, {0, 4}) == 1);
}

TEST_CASE("on tiny cells the food has a halo, so that it can be found") {
  CHECK_FALSE(isGround(Studio(after(garden(), ""), 6).snap().at({4, 1})));
  CHECK(isGround(Studio(after(garden(), ""), 10).snap().at({4, 1})));
}

TEST_CASE("a hint is dotted along its route") {
  Studio studio(after(garden(), ""));
  const std::array<Point, 2> route{{{3, 2}, {3, 1}}};
  studio.frame.hint = route;
  CHECK_FALSE(isGround(studio.snap().at({3, 1})));
  CHECK(isGround(studio.snap().at({3, 0})));
}

}  // namespace
}  // namespace snake::test
