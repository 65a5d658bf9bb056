#include "content/settings.h"

#include <algorithm>
#include <utility>

#include "content/journey.h"
#include "content/maze.h"
#include "content/start.h"
#include "rules/twists/catalogue.h"

namespace snake {

int largestGoal(const Settings& settings) {
  const auto walls = static_cast<int>(mazeWalls(settings.ownGrid(), settings.maze).size());
  return settings.ownGrid().cellCount() - walls - startLength(settings.start);
}

Dropped fitSettings(Settings& settings) {
  Dropped dropped;
  while (const std::optional<Conflict> conflict = conflictIn(settings.twists)) {
    settings.twists &= ~conflict->other;
    dropped.twists.push_back(*conflict);
  }
  dropped.maze = settings.maze != Maze::none && !settings.hasRoomForMaze();
  if (dropped.maze) settings.maze = Maze::none;
  dropped.goal = settings.goal > largestGoal(settings);
  if (dropped.goal) settings.goal = fillTheBoard;
  return dropped;
}

bool isPlayable(const Settings& settings) {
  if (settings.level != freePlay) {
    const JourneyLevel* level = journeyLevel(settings.level);
    return level != nullptr && isValidSpeed(settings.speed) &&
           settings == level->settingsAt(settings.speed);
  }
  return sideRange.contains(settings.width) && sideRange.contains(settings.height) &&
         std::to_underlying(settings.edges) < edgeNames.size() &&
         std::to_underlying(settings.start) < startNames.size() &&
         std::to_underlying(settings.maze) < mazeNames.size() && isValidSpeed(settings.speed) &&
         pointsRange.contains(settings.points) &&
         std::ranges::count(foodCounts, settings.food) == 1 &&
         (settings.twists & ~dealtTwists) == 0 && !conflictIn(settings.twists) &&
         (settings.maze == Maze::none || settings.hasRoomForMaze()) &&
         (settings.goal == fillTheBoard || Range{1, largestGoal(settings)}.contains(settings.goal));
}

}  // namespace snake
