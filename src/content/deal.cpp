#include "content/deal.h"

#include <cassert>

#include "content/journey.h"
#include "content/maze.h"
#include "content/mirrored.h"
#include "content/seating.h"
#include "content/start.h"
#include "content/walls.h"
#include "rules/level_rules.h"

namespace snake {

int editionFor(const Settings& settings) {
  const bool hasBricks = (settings.twists & twistBit<Bricks>) != 0;
  const bool hasNewWalls = mazeWalls(settings.grid(), settings.maze, firstEdition) !=
                           mazeWalls(settings.grid(), settings.maze, fairEdition);
  return hasBricks || hasNewWalls ? fairEdition : firstEdition;
}

Level levelOf(const Deal& deal) {
  const Settings& settings = deal.settings;
  if (settings.hasMirror()) return mirroredLevel(settings);
  if (settings.level != freePlay) return journeyLevel(settings.level)->level;
  if (settings.drawing.isLevel()) return settings.drawing.level();
  Level level{.grid = settings.grid(), .walls = wallsFor(settings, deal.edition)};
  if (settings.isVersus()) {
    level.snakes = seatingFor(level.grid, level.walls, settings.seats());
    return level;
  }
  const std::optional<Pose> pose = startPose(level.grid, level.walls, settings.start, deal.seed);
  assert(pose && "playable settings leave room to start");
  if (pose) level.snakes = {*pose};
  return level;
}

Game gameOf(const Deal& deal) {
  const Settings& settings = deal.settings;
  const Level level = levelOf(deal);
  Rules rules{.speed = settings.speed,
              .points = settings.points,
              .food = settings.food,
              .goal = settings.goal,
              .twists = settings.twists,
              .roundsToWin = settings.isVersus() ? versusRoundsToWin : 0};
  if (settings.isLevel()) rules = rulesFor(level, settings.speed);
  rules.edition = deal.edition;
  return {level, rules, deal.seed};
}

Game stillOf(const Sketch& sketch) {
  Level level = levelIn(sketch);
  level.snakes = snakesIn(sketch);
  return {level, rulesFor(level), 0};
}

}  // namespace snake
