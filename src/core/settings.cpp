#include "core/settings.h"

#include <algorithm>
#include <utility>

#include "core/twists/catalogue.h"

namespace snake {

bool isPlayable(const Settings& settings) {
  return sideRange.contains(settings.width) && sideRange.contains(settings.height) &&
         std::to_underlying(settings.edges) < edgeNames.size() &&
         std::to_underlying(settings.start) < startNames.size() &&
         std::to_underlying(settings.maze) < mazeNames.size() && isValidSpeed(settings.speed) &&
         pointsRange.contains(settings.points) &&
         std::ranges::count(foodCounts, settings.food) == 1 && settings.twists <= allTwists &&
         (settings.maze == Maze::none || settings.hasRoomForMaze());
}

int stepIntervalMs(int speed, int foodEaten) {
  if (speed != accelerating) return speed;
  constexpr std::array fasterFromFood{2, 6, 11, 16, 21};
  const auto stage = std::ranges::upper_bound(fasterFromFood, foodEaten) - fasterFromFood.begin();
  return 500 - 50 * static_cast<int>(stage);
}

}  // namespace snake
