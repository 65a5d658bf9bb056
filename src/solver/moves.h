// A way through a level: the direction of every step.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "board/grid.h"

namespace snake {

using Moves = std::vector<Direction>;

inline constexpr std::string_view moveLetters = "URDL";

inline std::string spelt(const Moves& moves) {
  std::string letters;
  for (const Direction move : moves) letters += moveLetters[std::to_underlying(move)];
  return letters;
}

}  // namespace snake
