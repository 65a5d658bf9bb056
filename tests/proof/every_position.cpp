// Checks the autopilot's guarantee exhaustively on the smallest boards.
#include <iostream>

#include "players/exhaustive.h"

namespace {

using namespace snake;
using namespace snake::test;

// Steps are checked on every layout. Meals are far slower, and are checked on the first alone.
bool checkBoard(const Grid& grid, bool withMeals) {
  std::cout << grid.width << 'x' << grid.height << (grid.wraps ? " wrap\n" : " wall\n");
  const pilot::Lattice lattice(grid);
  const std::vector<Streets> layouts = Streets::everyLayout(lattice);
  Tally steps;
  for (const Streets& streets : layouts) {
    forEachSnake(lattice, streets,
                 [&](const Board& board) { checkSteps(lattice, streets, board, steps); });
  }
  const bool isSafe = report("a step stays on the streets", steps);
  if (!withMeals) return isSafe;

  Tally wandered;
  Tally planned;
  forEachSnake(lattice, layouts.front(), [&](const Board& bare) {
    checkMeals(bare, wandered,
               [&](const Board& board) { return wandererEats(lattice, layouts.front(), board); });
    checkMeals(bare, planned, autopilotEats);
  });
  const bool wanders = report("wandering reaches the food", wandered);
  return report("the autopilot reaches the food", planned) && wanders && isSafe;
}

bool checkAllStarts(int longestSide) {
  std::cout << "6x6 to " << longestSide << 'x' << longestSide << ", wall and wrap\n";
  Tally starts;
  for (int width = sideRange.lowest; width <= longestSide; ++width) {
    for (int height = sideRange.lowest; height <= longestSide; ++height) {
      for (const bool wraps : {false, true}) {
        const Tally tally = checkStarts({width, height, wraps});
        starts.cases += tally.cases;
        starts.failures += tally.failures;
      }
    }
  }
  return report("a start is on the streets", starts);
}

}  // namespace

int main() {
  bool holds = checkAllStarts(30);
  // The game's smallest side is six. Smaller boards have every feature, and can be checked in full.
  for (const Grid grid : {Grid{4, 4, true}, Grid{4, 5, true}, Grid{5, 4, true}, Grid{4, 5},
                          Grid{5, 4}, Grid{5, 5}, Grid{6, 6}}) {
    holds = checkBoard(grid, true) && holds;
  }
  for (const Grid grid : {Grid{6, 7}, Grid{7, 6}, Grid{7, 7}})
    holds = checkBoard(grid, false) && holds;
  return holds ? 0 : 1;
}
