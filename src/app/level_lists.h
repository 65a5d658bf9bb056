// Levels as the page lists and shares them. It asks only while a panel shows them.
#pragma once

#include <string>
#include <vector>

#include "app/storage/level_shelf.h"

namespace snake {

struct LevelRow {
  std::string id;  // empty for the draft
  LevelTitle title;
  std::string drawing;  // as the option of that name takes it
  std::string size;
  bool wasSent = false;
  bool isPlayable = false;
};

// The latest first.
std::vector<LevelRow> keptLevelRows(LevelShelf& shelf);
// For a menu: the draft, if it is a maze of the player's own, and the latest that are kept.
std::vector<LevelRow> ownMazeRows(LevelShelf& shelf);

// Empty if there are none.
std::string exportLevels(LevelShelf& shelf);

struct LevelShare {
  std::string code;  // empty for a level with no known solution
  std::string text;
};

LevelShare shareOf(const PlayerLevel& level);

}  // namespace snake
