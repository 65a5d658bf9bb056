#include <doctest/doctest.h>

#include "players/tour_checks.h"
#include "support/levels.h"

namespace snake::test {
namespace {

using enum NoTour::Reason;

Lattice drawn(std::string_view text) {
  const Level level = levelFrom(text);
  return Lattice(level.grid, level.walls);
}

// Returns the cells that are given with the reason.
std::vector<Point> checkRefused(const Lattice& lattice, NoTour::Reason reason) {
  const auto tour = findTour(lattice);
  REQUIRE_FALSE(tour.has_value());
  CHECK(tour.error().reason == reason);
  return lattice.pointsOf(tour.error().cells);
}

TEST_CASE("the tour finder agrees with brute force on every pattern of walls") {
  for (const Grid grid : {Grid{4, 4}, Grid{3, 5}, Grid{3, 3, true}, Grid{3, 4, true}})
    CHECK(compareWithBruteForce(grid).allPassed());
}

TEST_CASE("the tour finder decides scattered boards, and its tours are sound") {
  Random random(1);
  int found = 0;
  for (int board = 0; board < 300; ++board) {
    const Grid grid{random.between(8, 24), random.between(8, 21), board % 3 == 0};
    const std::vector<Point> walls = scatteredWalls(grid, grid.cellCount() / 20, random);
    const auto tour = findTour(Lattice(grid, walls));
    REQUIRE((tour ? isTourOf(grid, walls, *tour) : tour.error().reason != unknown));
    found += static_cast<int>(tour.has_value());
  }
  CHECK(found > 150);
}

TEST_CASE("an odd floor has a spare cell, unless a wrapped edge lets the loop take it in") {
  CHECK(findTour(Lattice({7, 7})).value().twins.has_value());
  CHECK(findTour(Lattice({7, 7, true})).value().cells.size() == 49);
}

TEST_CASE("a board with no tour is given a reason, and the cells that show it") {
  CHECK(checkRefused(drawn("..####\n######\n######\n######\n######\n######"), tooSmall).empty());
  CHECK(checkRefused(drawn("......\n......\n......\n......\n....##\n...#.."), split) ==
        std::vector<Point>{{4, 5}, {5, 5}});
  CHECK(checkRefused(drawn("......\n......\n......\n......\n......\n....#."), deadEnd) ==
        std::vector<Point>{{5, 5}});
  CHECK(checkRefused(drawn("...###\n...###\n.....#\n##...#\n##...#\n######"), bottleneck) ==
        std::vector<Point>{{2, 2}});
  CHECK(checkRefused(drawn("#.....\n......\n......\n......\n......\n.....#"), colours).empty());
  CHECK(checkRefused(drawn("......\n...#..\n.#....\n..#...\n......\n...#.."), crowded) ==
        std::vector<Point>{{0, 2}, {0, 0}, {1, 1}, {2, 0}, {2, 2}});
  CHECK(checkRefused(drawn("..#...\n..#...\n......\n..#..#\n......\n......"), exhausted).empty());
}

TEST_CASE("a tour finder that runs out of effort says so, and never that there is no tour") {
  const Lattice lattice({7, 7});
  CHECK(findTour(lattice, 0).error().reason == unknown);
  CHECK(findTour(lattice, lattice.floorCount()).has_value());
}

}  // namespace
}  // namespace snake::test
