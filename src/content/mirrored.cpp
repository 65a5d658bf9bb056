#include "content/mirrored.h"

#include <cassert>

#include "content/start.h"
#include "content/walls.h"

namespace snake {

Level mirroredLevel(const Settings& settings) {
  const Grid half = settings.ownGrid();
  const auto across = [&](Point cell) { return Point{settings.width - 1 - cell.x, cell.y}; };
  const std::vector<Point> walls = wallsFor(settings, fairEdition);

  Level level{.grid = settings.grid(), .walls = walls};
  for (const Point wall : walls) level.walls.push_back(across(wall));
  // Both heads would enter a middle column together, so neither ever can.
  if (settings.width % 2 != 0) {
    for (int y = 0; y < half.height; ++y) level.walls.push_back({half.width, y});
  }

  // Heading up, the two set off side by side, however narrow a half is.
  const int length = startLength(settings.start);
  const auto pose =
      nearestClearPose(half, walls, {{half.width / 2, half.height - 3}, Direction::up, length});
  assert(pose && "playable settings leave room to start");
  if (pose) level.snakes = {*pose, {across(pose->head), reflected(pose->heading), length}};
  return level;
}

}  // namespace snake
