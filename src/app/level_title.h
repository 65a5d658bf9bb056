// What is known of the drawing that a game is played on. A run carries only the drawing itself.
#pragma once

#include <string>

namespace snake {

struct LevelTitle {
  std::string name{};
  int par = 0;  // zero if no solution is known
  bool isLevel = false;
  bool isDraft = false;

  bool operator==(const LevelTitle&) const = default;
};

}  // namespace snake
