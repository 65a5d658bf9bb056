#include "content/settings.h"

#include <algorithm>
#include <span>
#include <utility>

#include "content/journey.h"
#include "content/seating.h"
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
         (settings.isVersus()
              ? seatsWithRoom(settings) > 0
              : nearestClearPose(settings.ownGrid(), wallsFor(settings),
                                 {{}, Direction::right, startLength(settings.start)})
                    .has_value());
}

// Closes any gaps between the seats.
Contenders packed(const Contenders& snakes) {
  Contenders kept{};
  std::ranges::copy_if(snakes, kept.begin(),
                       [](Contender each) { return each != Contender::none; });
  return kept;
}

bool suitsItsSnakes(const Settings& settings) {
  if (settings.snakes != packed(settings.snakes)) return false;
  return !settings.isVersus() ||
         (std::to_underlying(std::ranges::max(settings.snakes)) < contenderNames.size() &&
          settings.speed != stepByStep && settings.goal == fillTheBoard &&
          seatsWithRoom(settings) == settings.seats());
}

}  // namespace

Settings versusDefaults() {
  return {.width = 21, .height = 15, .food = 3, .snakes = {Contender::you, Contender::normal}};
}

Settings onGrid(Settings settings, const Grid& grid) {
  settings.width = grid.width;
  settings.height = grid.height;
  settings.edges = grid.wraps ? Edges::wrap : Edges::wall;
  return settings;
}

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

Seat seatsWithRoom(const Settings& settings) {
  for (Seat seats = settings.seats(); seats >= 2; --seats) {
    if (!seatingFor(settings.grid(), wallsFor(settings), seats).empty()) return seats;
  }
  return 0;
}

int largestGoal(const Settings& settings) {
  const auto walls = static_cast<int>(wallsFor(settings).size());
  return settings.ownGrid().cellCount() - walls - startLength(settings.start);
}

Dropped fitSettings(Settings& settings) {
  Dropped dropped;
  settings.snakes = packed(settings.snakes);
  while (const std::optional<Conflict> conflict =
             conflictIn(settings.twists, settings.isVersus())) {
    settings.twists &= ~conflict->other;
    dropped.twists.push_back(*conflict);
  }
  dropped.maze = settings.maze != Maze::none && !settings.hasRoomForMaze();
  if (dropped.maze) settings.maze = Maze::none;
  dropped.drawing = settings.drawing && !suitsOwnMaze(settings);
  if (dropped.drawing) settings.drawing = {};
  const Seat seats = seatsWithRoom(settings);
  dropped.seats = seats < settings.seats();
  std::ranges::fill(std::span(settings.snakes).subspan(seats), Contender::none);
  dropped.speed = settings.isVersus() && settings.speed == stepByStep;
  if (dropped.speed) settings.speed = versusDefaults().speed;
  dropped.goal = settings.goal > (settings.isVersus() ? fillTheBoard : largestGoal(settings));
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
         (settings.twists & ~dealtTwists) == 0 &&
         !conflictIn(settings.twists, settings.isVersus()) &&
         (settings.maze == Maze::none || settings.hasRoomForMaze()) &&
         (!settings.drawing || suitsOwnMaze(settings)) &&
         (settings.goal == fillTheBoard ||
          Range{1, largestGoal(settings)}.contains(settings.goal)) &&
         suitsItsSnakes(settings);
}

}  // namespace snake
