// Levels and mazes as people draw them in text. docs/levels.md describes the format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "board/level.h"

namespace snake {

inline constexpr std::size_t mostLevelTextBytes = std::size_t{16} << 20;
inline constexpr int longestLevelName = 60;  // in characters

// A maze has only walls: no snake, food, piece or burrow.
struct NamedLevel {
  std::string name;
  Level level;
  std::string chineseName{};
  int par = 0;  // in moves, as the text claims it; zero if it does not
};

struct LevelError {
  enum class Cause : std::uint8_t {
    tooLong,
    noGrid,
    unknownKey,
    repeatedKey,
    keyAfterGrid,
    badName,
    badEdges,
    badPar,
    unknownLetter,
    unevenRow,
    badWidth,
    badHeight,
    secondHead,
    secondBurrow,
    strayBody,
    noHead,
  };

  Cause cause;
  int line = 1;
  int column = 1;

  bool operator==(const LevelError&) const = default;
};

// There is at least one level. Blank lines and spaces round a line make no difference, and case
// matters only for pieces.
std::expected<std::vector<NamedLevel>, LevelError> readLevels(std::string_view text);

}  // namespace snake
