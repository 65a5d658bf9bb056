// What makes a dealt board fair, for the unit tests' sample and the long proof.
#pragma once

#include "content/maze.h"
#include "players/tour_checks.h"
#include "rules/twists/brick_plan.h"

namespace snake::test {

inline bool hasTour(const Grid& grid, const std::vector<Point>& walls) {
  const auto tour = findTour(Lattice(grid, walls));
  return tour && isTourOf(grid, walls, *tour);
}

inline bool hasBrickPlan(const Settings& settings) {
  const Grid grid = settings.grid();
  const BrickPlan plan(grid, mazeWalls(grid, settings.maze));
  for (int index = 0; index < grid.cellCount(); ++index) {
    if (plan.restOfTurn(grid.cellAt(index))) return true;
  }
  return false;
}

}  // namespace snake::test
