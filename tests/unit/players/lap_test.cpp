#include <doctest/doctest.h>

#include "players/exhaustive.h"
#include "players/trials.h"

namespace snake::test {
namespace {

TEST_CASE("following a lap is safe, and reaches any food, for every snake that it carries") {
  // Smaller than any game's, so as to be quick: even, odd, wrapped, and with walls.
  for (const Level& level : {emptyLevel({4, 4}), emptyLevel({3, 5}), emptyLevel({3, 3, true}),
                             emptyLevel({4, 4}, {{0, 0}}), emptyLevel({4, 5}, {{1, 2}, {2, 2}})}) {
    const LapChecks checks = checkLap(level);
    CHECK(checks.steps.allPassed());
    CHECK(checks.meals.allPassed());
  }
}

TEST_CASE("from any position, the autopilot keeps a guarantee that it has claimed") {
  for (const Level& level : {emptyLevel({2, 4}), emptyLevel({3, 3}), emptyLevel({3, 4}, {{0, 0}})})
    CHECK(checkClaims(level).allPassed());
}

TEST_CASE("following a lap fills the board, with no help from the planner") {
  for (std::uint32_t seed = 1; seed <= 24; ++seed) {
    CAPTURE(seed);
    Game game = gameOf({untwistedSettings(seed, {6, 11}), seed});
    const Lattice lattice(game.board().grid(), game.board().walls());
    const auto lap = Lap::carrying({lattice, game.board()}, findTour(lattice).value());
    while (lap && !game.isOver() && !hasStalled(game))
      game.step(alongLap(*lap, {lattice, game.board()}));
    CHECK(game.end() == End::won);
  }
}

TEST_CASE("any tour carries any start, one way round or the other") {
  Tally starts;
  for (const Grid grid : {Grid{6, 6}, Grid{6, 7}, Grid{7, 7}, Grid{6, 7, true}, Grid{7, 7, true}})
    checkStarts(emptyLevel(grid), starts);
  checkStarts(emptyLevel({7, 7}, {{3, 2}, {3, 3}}), starts);
  CHECK(starts.allPassed());
}

TEST_CASE("a lap carries a snake that has cut a corner, but not one that is out of order") {
  const Lattice lattice({4, 3});
  const Tour tour{{0, 1, 2, 3, 7, 11, 10, 6, 5, 9, 8, 4}, std::nullopt};
  const auto carries = [&](std::initializer_list<Cell> tailFirst) {
    Board board(lattice.grid());
    Cell last = *tailFirst.begin();
    for (const Cell cell : tailFirst)
      board.pushHead(lattice.pointOf(cell), lattice.sideTowards(std::exchange(last, cell), cell));
    return Lap(lattice, tour).carries({lattice, board});
  };
  CHECK(carries({1, 2, 6, 5}));
  CHECK_FALSE(carries({1, 2, 6, 7}));
  CHECK_FALSE(carries({2, 1}));
}

}  // namespace
}  // namespace snake::test
