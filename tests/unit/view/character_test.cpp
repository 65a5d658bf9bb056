// What the snake does with its head, and what happens round it.
#include "support/pictures.h"

namespace snake::test {
namespace {

using enum Direction;

Level lane() { return {.grid = {9, 7}, .walls = {{5, 3}}, .snakes = {{{3, 3}, right, 4}}}; }

bool isWincing(Studio& studio, Vec head) {
  const auto isSweat = [](Colour colour) { return gapBetween(colour, rgb(0xbfeaff)) < 10; };
  return isSweat(studio.snap().at(head + Vec{0.5F, -0.52F}));
}

// Anticlockwise, in turns, from how far the eye on the snake's right is ahead of the one on its
// left.
float leanOf(Studio& studio, Vec head) {
  const Snapshot snapshot = studio.snap();
  const auto isEye = [](Colour colour) {
    return isWhite(colour) || gapBetween(colour, rgb(0x10261f)) < 10;
  };
  const Vec across = snapshot.find(isEye, head + Vec{0, 0.3F}, 0.3F).centre -
                     snapshot.find(isEye, head - Vec{0, 0.3F}, 0.3F).centre;
  return std::atan2(across.x, across.y) / fullTurn;
}

TEST_CASE("a key shows on the very next frame, as a lean towards it and not a whole turn") {
  Studio studio(after(lane(), "r"));
  studio.frame.slide = 0.2F;
  const Vec head{3.2F, 3};
  CHECK(std::abs(leanOf(studio, head)) < 0.01F);
  studio.frame.facing[0] = up;
  CHECK(leanOf(studio, head) == doctest::Approx(0.09).epsilon(0.04));
  studio.frame.facing[0] = down;
  CHECK(leanOf(studio, head) == doctest::Approx(-0.09).epsilon(0.04));
}

TEST_CASE("the lean carries on through the step that turns") {
  Studio studio(after(lane(), ""));
  studio.frame.facing[0] = up;
  const float before = leanOf(studio, {3, 3});
  studio.game.step(up);
  studio.frame.slide = 0.001F;
  CHECK(before > 0.08F);
  CHECK(std::abs(leanOf(studio, {3, 3}) - before) < 0.02F);
}

TEST_CASE("a blocky head faces a key at once") {
  Studio studio(after(lane(), ""));
  studio.preferences.theme = Theme::lcd;
  const auto isGlass = [](Colour colour) { return !isDark(colour); };
  CHECK(studio.snap().find(isGlass, {3, 3}, 0.4F).centre.x > 3.1F);
  studio.frame.facing[0] = up;
  CHECK(studio.snap().find(isGlass, {3, 3}, 0.4F).centre.y < 2.9F);
}

TEST_CASE("food stays whole until the head touches it, and only then bursts and scores") {
  Studio studio(after({.grid = {9, 7}, .snakes = {{{3, 4}, right, 3}}, .food = {{4, 4}}}, "r"));
  const Vec farSide{4.2F, 4.1F};
  const Vec above{4, 3};
  studio.frame.slide = 0.35F;
  const Snapshot before =
      studio.snapAfter({.kind = CueKind::eat, .cell = {4, 4}, .points = 1, .delayMs = 60}, 52);
  CHECK(isRed(before.at(farSide)));
  CHECK(before.share(isGround, above) == 1);

  studio.frame.slide = 0.45F;
  CHECK_FALSE(isRed(studio.snap().at(farSide)));
  studio.view.age(150);
  CHECK(studio.snap().share(isRed, {4.9F, 4}) > 0.02F);
  const auto risen = [&] { return studio.snap().find(isWhite, {4, 2.8F}, 0.6F); };
  const Snapshot::Patch early = risen();
  CHECK(early.share > 0.04F);
  studio.view.age(300);
  CHECK(risen().share > 0.04F);
  CHECK(risen().centre.y < early.centre.y - 0.15F);
  studio.view.age(600);
  CHECK(studio.snap().share(isGround, above) == 1);
}

TEST_CASE("a prize's points are gold, and stay on the board at its corner") {
  Studio studio(after(lane(), ""));
  const Snapshot snapshot =
      studio.snapAfter({.kind = CueKind::prize, .cell = {8, 0}, .points = 10}, 500);
  const auto isEdge = [](Colour colour) { return gapBetween(colour, rgb(0x10261f)) < 10; };
  const Snapshot::Patch figure = snapshot.find(isEdge, {7.5F, 2}, 0.9F);
  CHECK(figure.share > 0.05F);
  CHECK(snapshot.share(isGold, figure.centre, 0.3F) > 0.2F);
}

TEST_CASE("the snake winces just after turning away from death, and at no other turn") {
  const auto winces = [](const Level& level, std::string_view moves) {
    Studio studio(after(level, moves));
    studio.frame.phase = Phase::playing;
    studio.frame.facing[0] = studio.game.heading();
    return isWincing(studio, Vec::of(studio.game.board().snake().head()));
  };
  CHECK(winces(lane(), "ru"));
  CHECK_FALSE(winces(lane(), "r"));
  CHECK_FALSE(winces(lane(), "u"));
  CHECK_FALSE(winces(lane(), "ruuu"));
  const auto coiled = [](int length) {
    return Level{.grid = {9, 7}, .snakes = {{{6, 4}, right, length}}};
  };
  CHECK(winces(coiled(7), "uuldl"));
  CHECK_FALSE(winces(coiled(6), "uuldl"));  // only the tail, which would have left
}

TEST_CASE("a crash is marked where it happened, and the face shows over the mark") {
  for (const bool prefersStillness : {false, true}) {
    Studio studio(after(lane(), "rr"), 40, prefersStillness);
    const Snapshot snapshot = studio.snapAfter({CueKind::crash}, 1000);
    CHECK(snapshot.share(isRed, {4.5F, 3}, 0.9F) > 0.02F);
    for (const float side : {-0.23F, 0.23F}) {
      const Vec eye{3.86F, 3 + side};
      CHECK(isDark(snapshot.at(eye)));
      CHECK(snapshot.share(isWhite, eye, 0.17F) > 0.25F);
    }
  }
}

TEST_CASE("a refused press nudges the head and marks what is in the way, until the snake moves") {
  const Cue bump{.kind = CueKind::bump, .direction = right};
  for (const bool prefersStillness : {false, true}) {
    Studio studio(after(lane(), "r"), 40, prefersStillness);
    const Snapshot snapshot = studio.snapAfter(bump, 50);
    CHECK(isRed(snapshot.at({5.63F, 3})));
    CHECK(snapshot.share(isDark, {5.1F, 3}, 0.3F) > 0.5F);
    CHECK(isBlue(snapshot.at({4.58F, 3})) != prefersStillness);
    CHECK(studio.view.msUntilChange(studio.frame) == (prefersStillness ? 550 : 0));
    studio.game.step(up);
    CHECK(studio.snap().share(isRed, {5, 2.5F}, 1) == 0);
  }
  Studio atEdge(after({.grid = {9, 7}, .snakes = {{{8, 3}, right, 3}}}, ""));
  CHECK(isRed(atEdge.snapAfter(bump, 50).at({8.55F, 3.58F})));
}

TEST_CASE("a winner is crowned amid confetti, which is still when motion is reduced") {
  const Level level{.grid = {9, 9}, .snakes = {{{3, 7}, right, 3}}, .food = {{4, 7}}};
  for (const bool prefersStillness : {false, true}) {
    Studio studio(after(level, "r", {.food = 0, .goal = 1}), 40, prefersStillness);
    const auto bareSky = [&] { return studio.snap().share(isGround, {4, 2.5F}, 2.5F); };
    CHECK(studio.snapAfter({CueKind::win}, 700).share(isGold, {4, 6.1F}, 0.4F) > 0.2F);
    const float early = bareSky();
    CHECK(early < 0.95F);
    studio.view.age(3000);
    CHECK(bareSky() == (prefersStillness ? early : 1));
    CHECK(studio.snap().share(isGold, {4, 6.1F}, 0.4F) > 0.2F);
  }
}

}  // namespace
}  // namespace snake::test
