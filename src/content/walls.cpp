#include "content/walls.h"

#include <algorithm>

#include "board/regions.h"
#include "content/maze.h"

namespace snake {

std::vector<Point> wallsFor(const Settings& settings, int edition) {
  const Grid grid = settings.ownGrid();
  if (!settings.drawing) return mazeWalls(grid, settings.maze, edition);
  std::vector<Point> walls = settings.drawing.level().walls;
  std::erase_if(walls, [&](Point wall) { return !grid.contains(wall); });
  for (const Point cell : pocketsOf(Lattice(grid, walls))) walls.push_back(cell);
  return walls;
}

}  // namespace snake
