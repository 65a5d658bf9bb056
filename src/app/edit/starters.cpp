#include "app/edit/starters.h"

#include <algorithm>

#include "content/journey.h"
#include "content/maze.h"

namespace snake {

Sketch starterOf(std::string_view mazeName, Grid grid) {
  const auto maze = static_cast<Maze>(std::ranges::find(mazeNames, mazeName) - mazeNames.begin());
  if (maze != Maze::none) {
    grid.width = std::max(grid.width, smallestMazeSide);
    grid.height = std::max(grid.height, smallestMazeSide);
  }
  return sketchOf({grid, mazeWalls(grid, maze)});
}

bool isStarter(const Sketch& sketch) {
  for (const std::string_view maze : mazeNames) {
    if (starterOf(maze, sketch.grid) == sketch) return true;
  }
  return std::ranges::any_of(
      journeyLevels(), [&](const JourneyLevel& each) { return sketchOf(each.level) == sketch; });
}

}  // namespace snake
