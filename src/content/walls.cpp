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

  const Lattice lattice(grid, walls);
  const auto regions = regionsOf(lattice);
  const auto largest = std::ranges::max_element(regions, {}, &std::vector<Cell>::size);
  for (const std::vector<Cell>& region : regions) {
    if (&region == &*largest) continue;
    for (const Cell cell : region) walls.push_back(lattice.pointOf(cell));
  }
  return walls;
}

}  // namespace snake
