// Settings drawn at random, for the property tests.
#pragma once

#include <string_view>

#include "support/players.h"

namespace snake::test {

inline Settings variedSettings(TwistSet twists, std::string_view size, Random& random) {
  Settings settings = settingsFrom(size);
  settings.twists = twists;
  settings.edges = static_cast<Edges>(random.below(2));
  settings.start = static_cast<Start>(random.next() % startNames.size());
  settings.food = foodCounts[random.next() % foodCounts.size()];
  if (settings.hasRoomForMaze())
    settings.maze = static_cast<Maze>(random.next() % mazeNames.size());
  return settings;
}

}  // namespace snake::test
