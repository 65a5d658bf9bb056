#include "content/settings.h"

#include <algorithm>
#include <utility>

#include "content/journey.h"
#include "content/start.h"
#include "content/walls.h"
#include "rules/level_rules.h"
#include "rules/twists/catalogue.h"

namespace snake {
namespace {

bool suitsOwnMaze(const Settings& settings) {
  const Grid& drawn = settings.drawing.level().grid;
  return settings.drawing.isMaze() && settings.maze == Maze::none &&
         drawn.width == settings.width && drawn.height == settings.height &&
         nearestClearPose(settings.ownGrid(), wallsFor(settings),
                          {{}, Direction::right, startLength(settings.start)});
}

Settings onGrid(Settings settings, const Grid& grid) {
  settings.width = grid.width;
  settings.height = grid.height;
  settings.edges = grid.wraps ? Edges::wrap : Edges::wall;
  return settings;
}

}  // namespace

Settings settingsOfLevel(const Level& level, int speed) {
  return onGrid({.speed = speed, .goal = rulesFor(level).goal}, level.grid);
}

Settings withDrawing(Settings settings, const Drawing& drawing) {
  settings = drawing.isLevel() ? settingsOfLevel(drawing.level(), settings.speed)
                               : onGrid(settings, drawing.level().grid);
  settings.maze = Maze::none;
  settings.drawing = drawing;
  return settings;
}

int largestGoal(const Settings& settings) {
  const auto walls = static_cast<int>(wallsFor(settings).size());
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
  dropped.drawing = settings.drawing && !suitsOwnMaze(settings);
  if (dropped.drawing) settings.drawing = {};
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
  if (settings.drawing.isLevel())
    return isValidSpeed(settings.speed) && settings == withDrawing(settings, settings.drawing);
  return sideRange.contains(settings.width) && sideRange.contains(settings.height) &&
         std::to_underlying(settings.edges) < edgeNames.size() &&
         std::to_underlying(settings.start) < startNames.size() &&
         std::to_underlying(settings.maze) < mazeNames.size() && isValidSpeed(settings.speed) &&
         pointsRange.contains(settings.points) &&
         std::ranges::count(foodCounts, settings.food) == 1 &&
         (settings.twists & ~dealtTwists) == 0 && !conflictIn(settings.twists) &&
         (settings.maze == Maze::none || settings.hasRoomForMaze()) &&
         (!settings.drawing || suitsOwnMaze(settings)) &&
         (settings.goal == fillTheBoard || Range{1, largestGoal(settings)}.contains(settings.goal));
}

}  // namespace snake
