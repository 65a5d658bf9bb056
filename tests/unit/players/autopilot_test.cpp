#include "players/autopilot/autopilot.h"

#include <doctest/doctest.h>

#include <utility>

#include "players/trials.h"

namespace snake::test {
namespace {

// Plays to the end, or for as many steps, and returns the percentage of the board filled.
int percentFilled(Game& game, int mostSteps) {
  Autopilot autopilot;
  while (!game.isOver() && game.steps() < mostSteps) {
    const Direction direction = choiceOf(autopilot, game);
    REQUIRE(direction != opposite(game.heading()));
    REQUIRE_FALSE(autopilot.guaranteed());
    game.step(direction);
  }
  return 100 * game.board().snake().length() / game.board().capacity();
}

TEST_CASE("the autopilot fills small boards from every start, with any edges and food") {
  for (std::uint32_t seed = 1; seed <= 40; ++seed) {
    const Settings settings = untwistedSettings(seed, {6, 9});
    INFO(settingsQuery(settings), "&seed=", seed);
    Game game = gameOf({settings, seed});
    Autopilot autopilot;
    CHECK(winsAsGuaranteed(game, autopilot));
  }
}

TEST_CASE("the autopilot is sure to fill every maze, and does") {
  for (const char* query :
       {"maze=box&size=10x10", "maze=tunnel&size=11x10&edges=wrap", "maze=mill&size=10x10&food=3",
        "maze=rails&size=10x11", "maze=rooms&size=11x11"}) {
    Game game = gameOf({settingsFrom(query), 1});
    Autopilot autopilot;
    CHECK_MESSAGE(winsAsGuaranteed(game, autopilot), std::string(query));
  }
}

TEST_CASE("the autopilot is sure to fill any board that has a tour, and does") {
  Tally games;
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    auto game = gameAmongScatteredWalls({untwistedSettings(seed, {6, 9}), seed});
    Autopilot autopilot;
    if (game) games.add(winsAsGuaranteed(*game, autopilot));
  }
  CHECK(games.allPassed());
}

TEST_CASE("on a board with no tour the autopilot claims nothing, but still plays") {
  Game game({.grid = {6, 6}, .walls = {{2, 2}, {3, 3}}, .snakes = {{{1, 0}}}}, {}, 1);
  Autopilot autopilot;
  while (game.board().snake().length() < 20 && !game.isOver() && !hasStalled(game)) {
    game.step(autopilot.choose(game.board()));
    REQUIRE_FALSE(autopilot.guaranteed());
  }
  CHECK(game.board().snake().length() == 20);
}

// It fails if a compiler plays differently. After tuning, measure again and update the docs too.
TEST_CASE("the autopilot plays the same game from a seed everywhere") {
  for (const auto& [query, moves] :
       {std::pair{"preset=pocket", 838}, std::pair{"preset=classic", 4398}}) {
    Game game = gameOf({settingsFrom(query), 1});
    Autopilot autopilot;
    CHECK(winsAsGuaranteed(game, autopilot));
    CHECK(game.steps() == moves);
  }
}

TEST_CASE("the autopilot is guaranteed from its first step on the largest boards") {
  for (const char* query :
       {"preset=retro&size=99x99", "preset=loop&size=100x100", "size=100x99&maze=rails"}) {
    Game game = gameOf({settingsFrom(query), 1});
    Autopilot autopilot;
    while (game.world().foodEaten < 2 && game.steps() < 2000) {
      game.step(autopilot.choose(game.board()));
      REQUIRE(autopilot.guaranteed());
    }
    CHECK(game.world().foodEaten >= 2);
  }
}

TEST_CASE("the autopilot's route is the way that it then goes, and ends at the food") {
  Game game = gameOf({{}, 3});
  Autopilot autopilot;
  CHECK(autopilot.route().empty());
  CHECK_FALSE(autopilot.guaranteed());
  for (int meals = 1; meals <= 30; ++meals) {
    Direction direction = autopilot.choose(game.board());
    const std::vector<Point> route = autopilot.route();
    for (const Point cell : route) {
      if (cell != route.front()) direction = autopilot.choose(game.board());
      game.step(direction);
      REQUIRE(game.board().snake().head() == cell);
    }
    REQUIRE(game.world().foodEaten == meals);
  }
}

TEST_CASE("the autopilot finds its way back to the guarantee after a person has steered") {
  for (std::uint32_t seed = 1; seed <= 5; ++seed) {
    CAPTURE(seed);
    Game game = gameOf({settingsFrom("size=9x8"), seed});
    Autopilot autopilot;
    game.step(autopilot.choose(game.board()));
    REQUIRE(growCarelessly(game, 8));
    CHECK(winsAfterTakingOver(game, autopilot));
  }
}

TEST_CASE("one autopilot can be moved, and given one game after another") {
  Autopilot autopilot;
  for (const char* query : {"size=10x10&maze=mill", "size=10x10", "size=7x7", "size=7x7"}) {
    Game abandoned = gameOf({settingsFrom(query), 1});
    for (int step = 0; step < 50; ++step) abandoned.step(autopilot.choose(abandoned.board()));
  }
  Autopilot moved = std::move(autopilot);
  Game game = gameOf({settingsFrom("size=7x7"), 2});
  CHECK(winsAsGuaranteed(game, moved));
}

TEST_CASE("a shut-in autopilot keeps its heading and claims nothing") {
  Board board(Grid{6, 6});
  board.pushHead({2, 0}, Direction::left);
  board.pushHead({1, 0}, Direction::left);
  board.pushHead({1, 1}, Direction::down);
  board.pushHead({0, 1}, Direction::left);
  board.pushHead({0, 0}, Direction::up);
  board.addFood({.cell = {4, 4}});
  Autopilot autopilot;
  CHECK(autopilot.choose(board) == Direction::up);
  CHECK_FALSE(autopilot.guaranteed());
  CHECK(autopilot.route().empty());
}

TEST_CASE("the autopilot fills the board under twists that do not move the head") {
  for (const char* twists : {"bonus", "bricks", "drift", "fog", "zen", "bonus,drift,fog,zen"}) {
    INFO(twists);
    Game game = gameOf({settingsFrom(std::string("size=8x7&twists=") + twists), 1});
    CHECK(percentFilled(game, 5000) == 100);
  }
}

TEST_CASE("the autopilot gets a long way with the other twists") {
  for (const char* query : {"maze=rooms&twists=fog", "twists=flip", "twists=portals"}) {
    INFO(query);
    Game game = gameOf({settingsFrom(std::string("size=10x10&") + query), 1});
    CHECK(percentFilled(game, 500) >= 35);
  }
}

}  // namespace
}  // namespace snake::test
