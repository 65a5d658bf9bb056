// Compares the tour finder with brute force, on every pattern of walls that tiny boards can have.
#include <iostream>

#include "players/tour_checks.h"

int main() {
  using namespace snake;
  bool holds = true;
  for (const Grid grid : {Grid{3, 3, true}, Grid{3, 4, true}, Grid{3, 5, true}, Grid{4, 4, true},
                          Grid{5, 4, true}, Grid{4, 4}, Grid{4, 5}, Grid{6, 4}}) {
    std::cout << grid.width << 'x' << grid.height << (grid.wraps ? " wrap\n" : " wall\n");
    holds = test::report("it agrees", test::compareWithBruteForce(grid)) && holds;
  }
  return holds ? 0 : 1;
}
