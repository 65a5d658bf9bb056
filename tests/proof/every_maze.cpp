// Checks that every board that can be dealt has a tour, and one for bricks to be laid on.
#include <iostream>

#include "content/fair_boards.h"

int main() {
  using namespace snake;
  bool holds = true;
  for (std::size_t maze = 0; maze < mazeNames.size(); ++maze) {
    test::Tally tours;
    test::Tally plans;
    for (int width = sideRange.lowest; width <= sideRange.highest; ++width) {
      for (int height = sideRange.lowest; height <= sideRange.highest; ++height) {
        Settings settings{.width = width, .height = height, .maze = static_cast<Maze>(maze)};
        if (!isPlayable(settings)) continue;
        plans.add(test::hasBrickPlan(settings));
        for (const Edges edges : {Edges::wall, Edges::wrap}) {
          settings.edges = edges;
          tours.add(test::hasTour(settings.grid(), mazeWalls(settings.grid(), settings.maze)));
        }
      }
    }
    std::cout << "maze=" << mazeNames[maze] << '\n';
    holds = test::report("it has a tour", tours) && holds;
    holds = test::report("bricks have a plan", plans) && holds;
  }
  return holds ? 0 : 1;
}
