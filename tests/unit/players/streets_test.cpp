#include <doctest/doctest.h>

#include "players/exhaustive.h"
#include "players/trials.h"

namespace snake::test {
namespace {

// Smaller than any game's, so as to be quick, but between them they have every kind of street.
constexpr std::array tinyGrids{Grid{4, 4}, Grid{4, 5}, Grid{5, 4}, Grid{5, 5}, Grid{4, 4, true}};

void checkAllPassed(const Tally& tally) {
  CHECK(tally.cases > 0);
  CHECK(tally.failures == 0);
}

TEST_CASE("a snake on the streets always has a safe step that keeps it on them") {
  for (const Grid& grid : tinyGrids) {
    CAPTURE(grid.width);
    CAPTURE(grid.height);
    const Lattice lattice(grid);
    const Streets streets = Streets::everyLayout(lattice).back();
    Tally tally;
    forEachSnake(lattice, streets,
                 [&](const Board& board) { checkSteps(lattice, streets, board, tally); });
    checkAllPassed(tally);
  }
}

TEST_CASE("wandering reaches any food from any position on the streets") {
  for (const Grid grid : {Grid{4, 4}, Grid{3, 5}, Grid{4, 3, true}}) {
    const Lattice lattice(grid);
    const Streets streets = Streets::everyLayout(lattice).front();
    Tally tally;
    forEachSnake(lattice, streets, [&](const Board& bare) {
      checkMeals(bare, tally,
                 [&](const Board& board) { return wandererEats(lattice, streets, board); });
    });
    checkAllPassed(tally);
  }
}

TEST_CASE("wandering alone fills the board, with no help from the planner") {
  for (std::uint32_t seed = 1; seed <= 24; ++seed) {
    CAPTURE(seed);
    Game game = gameOf({plainSettings(seed, {6, 9}), seed});
    const Lattice lattice(game.board().grid());
    const std::vector<Streets> layouts = Streets::everyLayout(lattice);
    const auto streets = std::ranges::find_if(
        layouts, [&](const Streets& layout) { return layout.carry({lattice, game.board()}); });
    REQUIRE(streets != layouts.end());
    pilot::Wanderer wanderer(lattice);
    while (!game.isOver() && !hasStalled(game)) {
      game.step(wanderOn(*streets, wanderer, {lattice, game.board()}).value_or(game.heading()));
    }
    CHECK(game.end() == End::won);
  }
}

TEST_CASE("every start lies along some layout of streets") {
  for (const int width : {6, 7}) {
    for (const int height : {6, 7}) {
      for (const bool wraps : {false, true}) checkAllPassed(checkStarts({width, height, wraps}));
    }
  }
}

TEST_CASE("a snake that goes against the traffic is not carried") {
  const Grid grid{6, 6};
  Board board(grid);
  board.pushHead({0, 0}, Direction::right);
  board.pushHead({1, 0}, Direction::right);
  board.pushHead({1, 1}, Direction::down);
  board.pushHead({2, 1}, Direction::right);
  const Lattice lattice(grid);
  for (const Streets& streets : Streets::everyLayout(lattice)) {
    CHECK_FALSE(streets.carry({lattice, board}));
  }
}

}  // namespace
}  // namespace snake::test
