// Checks the autopilot's guarantee exhaustively on the smallest boards.
#include <iostream>

#include "content/maze.h"
#include "players/exhaustive.h"

namespace {

using namespace snake;
using namespace snake::test;

void name(const Level& level) {
  std::cout << level.grid.width << 'x' << level.grid.height
            << (level.grid.wraps ? " wrap, " : " wall, ") << level.walls.size() << " walls\n";
}

bool checkAllStarts(int longestSide) {
  std::cout << "6x6 to " << longestSide << 'x' << longestSide << ", each edge and maze\n";
  Tally starts;
  for (int width = sideRange.lowest; width <= longestSide; ++width) {
    for (int height = sideRange.lowest; height <= longestSide; ++height) {
      const std::size_t mazes = std::min(width, height) < smallestMazeSide ? 1 : mazeNames.size();
      for (std::size_t maze = 0; maze < mazes; ++maze) {
        for (const Grid grid : {Grid{width, height}, Grid{width, height, true}})
          checkStarts(emptyLevel(grid, mazeWalls(grid, static_cast<Maze>(maze))), starts);
      }
    }
  }
  return report("a start is carried", starts);
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a board with no tour here should stop the proof.
int main() {
  bool holds = checkAllStarts(20);
  // The game's smallest side is six. Smaller boards have every feature, and can be checked in full.
  for (const Level& level :
       {emptyLevel({4, 5}), emptyLevel({5, 5}), emptyLevel({5, 6}), emptyLevel({4, 4, true}),
        emptyLevel({3, 5, true}), emptyLevel({5, 5}, {{2, 2}}),
        emptyLevel({5, 6}, {{0, 0}, {2, 2}, {2, 3}})}) {
    name(level);
    const LapChecks checks = checkLap(level);
    holds = report("a step along the lap is safe and stays carried", checks.steps) && holds;
    holds = report("following the lap reaches the food", checks.meals) && holds;
  }
  for (const Level& level : {emptyLevel({4, 4}), emptyLevel({3, 5}), emptyLevel({3, 3, true}),
                             emptyLevel({4, 4}, {{0, 0}})}) {
    name(level);
    holds = report("the autopilot keeps its claim, and eats", checkClaims(level)) && holds;
  }
  return holds ? 0 : 1;
}
