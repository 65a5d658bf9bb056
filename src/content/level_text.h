// Levels and mazes as people draw them in text. docs/levels.md describes the format.
#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "content/sketch.h"

namespace snake {

// A maze has only walls: no snake, food, piece or burrow.
struct NamedLevel {
  std::string name;
  Level level;
  std::string chineseName{};
  int par = 0;  // in moves, as the text claims it; zero if it does not
};

// There is at least one level. What editors, mail and chat apps do to text makes no difference, and
// case matters only for pieces.
std::expected<std::vector<NamedLevel>, LevelError> readLevels(std::string_view text);

// Whether the text, good or bad, has a line that was clearly meant as a row of a grid.
bool looksLikeLevelText(std::string_view text);

std::string levelText(std::string_view name, const Sketch& sketch);

}  // namespace snake
