// What each twist shows, and where.
#include "support/pictures.h"

namespace snake::test {
namespace {

using enum Direction;

Game dealt(std::string_view query) { return gameOf({settingsFrom(query), 3}); }

template <class Kind>
Rules rulesWith() {
  return {.food = 0, .twists = twistBit<Kind>};
}

TEST_CASE("the bonus is a gold star in a ring of beads that run out") {
  Game game = dealt("twists=bonus");
  eatUntil(game, 5);
  Studio studio(game);
  const auto* bonus = studio.game.twist<Bonus>();
  const Vec star = Vec::of(bonus->cell());
  const auto hasBeadAt = [&](float turns) {
    return isGold(studio.snap().at(star + Vec::atTurns(turns) * 0.68F));
  };
  CHECK(isGold(studio.snap().at(star)));
  CHECK(hasBeadAt(0.75F));
  for (int step = 0; step < 12; ++step) studio.game.step(towardsFood(studio.game.board()));
  REQUIRE(bonus->isOut());
  CHECK(hasBeadAt(0.25F));
  CHECK_FALSE(hasBeadAt(0.75F));
}

TEST_CASE("a new brick is ringed") {
  Game game = dealt("twists=bricks");
  eatUntil(game, 2);
  const Vec one = Vec::of(game.board().walls().at(0));
  const Vec other = Vec::of(game.board().walls().at(1));
  const Vec middle = (one + other) * 0.5F;
  const Vec aside = (other - one).toTheRight();
  const Snapshot snapshot = Studio(game).snap();
  for (const Vec half : {one, other}) CHECK(snapshot.share(isDark, half) > 0.6F);
  for (const float side : {-1.F, 1.F}) {
    CHECK(isMarked(snapshot.at(middle + aside * (1.3F * side))));
    CHECK(isGround(snapshot.at(middle + aside * (0.8F * side))));
  }
}

TEST_CASE("the portals of a pair share a colour that no other pair has, whatever the fruit") {
  Studio studio(dealt("twists=portals&food=5"));
  for (std::size_t fruit = 0; fruit < fruitNames.size(); ++fruit) {
    studio.frame.look.fruit = static_cast<Fruit>(fruit);
    const Snapshot snapshot = studio.snap();
    const auto ringOf = [&](const Piece& portal) {
      return snapshot.at(Vec::of(portal.cell) + Vec{0.3F, 0.3F});
    };
    const std::vector<Piece>& portals = studio.game.board().pieces();
    REQUIRE(portals.size() == 10);
    for (const Piece& one : portals) {
      for (const Piece& other : portals)
        CHECK((gapBetween(ringOf(one), ringOf(other)) < 30) == (one.mark == other.mark));
    }
  }
}

TEST_CASE("a body that has gone through a portal has a gate at each end, and nothing between") {
  const Level level{.grid = {9, 5},
                    .snakes = {{{3, 1}, right, 4}},
                    .food = {{4, 1}, {5, 3}},
                    .pieces = {{&Portals::portal, {4, 1}}, {&Portals::portal, {5, 3}}}};
  for (const int cellPx : {10, 40}) {
    const Snapshot snapshot = Studio(after(level, "r", rulesWith<Portals>()), cellPx).snap();
    CHECK(snapshot.share(isBlue, {2.7F, 1}) > 0.3F);
    CHECK(snapshot.share(isBlue, {5, 3}) > 0.2F);
    CHECK(isMarked(snapshot.at({3.5F, 1.42F})));
    CHECK(isMarked(snapshot.at({4.5F, 3.42F})));
    CHECK(isGround(snapshot.at({4.2F, 2})));
  }
}

TEST_CASE("flip puts a sleeping face on the tail") {
  const Level level{.grid = {9, 5}, .snakes = {{{6, 2}, right, 5}}};
  CHECK(Studio(after(level, "", rulesWith<Flip>())).snap().share(isDark, {2, 2}, 0.22F) > 0.1F);
  CHECK(Studio(after(level, "")).snap().share(isDark, {2, 2}, 0.22F) < 0.05F);
}

TEST_CASE("drifting food has wings") {
  const Level level{.grid = {9, 5}, .snakes = {{{2, 4}, right, 3}}, .food = {{5, 2}}};
  const Snapshot snapshot = Studio(after(level, "", rulesWith<Drift>())).snap();
  CHECK(isRed(snapshot.at({5, 2})));
  for (const float x : {4.4F, 5.6F}) CHECK(isWhite(snapshot.at({x, 1.75F})));
}

TEST_CASE("fog hides what is far, points to hidden food, and lifts at the end") {
  const Level level{.grid = {13, 5},
                    .walls = {{4, 0}, {10, 0}},
                    .snakes = {{{3, 2}, right, 3}},
                    .food = {{11, 2}}};
  Studio studio(after(level, "", rulesWith<Fog>()));
  const Snapshot foggy = studio.snap();
  const Colour fog = foggy.at({9, 4});
  CHECK(isMarked(fog));
  CHECK(foggy.at({10, 0.2F}) == fog);
  CHECK(foggy.at({11, 2}) == fog);
  CHECK(foggy.share(isDark, {4, 0}) > 0.6F);
  CHECK(isGround(foggy.at({3, 4})));
  CHECK(isRed(foggy.at({5.6F, 2})));
  studio.game.giveUp();
  CHECK(isRed(studio.snap().at({11, 2})));
}

TEST_CASE("zen has a bubble, and dots the ways out while the snake waits") {
  const Level level{.grid = {7, 5}, .walls = {{5, 2}, {4, 3}}, .snakes = {{{3, 2}, right, 3}}};
  Studio studio(after(level, "r", rulesWith<Zen>()));
  CHECK(isMarked(studio.snap().at({4, 1.3F})));
  CHECK(isGround(studio.snap().at({4, 1})));
  studio.game.step(right);
  CHECK(isGold(studio.snap().at({4, 1})));
  CHECK_FALSE(isGold(studio.snap().at({4, 3})));
}

}  // namespace
}  // namespace snake::test
