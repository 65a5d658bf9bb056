#include "app/edit/starters.h"

#include <algorithm>

#include "content/journey.h"
#include "content/maze.h"

namespace snake {

Sketch starterOf(Maze maze, Grid grid) {
  if (maze != Maze::none) {
    grid.width = std::max(grid.width, smallestMazeSide);
    grid.height = std::max(grid.height, smallestMazeSide);
  }
  return sketchOf({grid, mazeWalls(grid, maze)});
}

bool isStarter(const Sketch& sketch) {
  for (std::size_t maze = 0; maze < mazeNames.size(); ++maze) {
    if (starterOf(static_cast<Maze>(maze), sketch.grid) == sketch) return true;
  }
  return std::ranges::any_of(
      journeyLevels(), [&](const JourneyLevel& each) { return sketchOf(each.level) == sketch; });
}

}  // namespace snake
