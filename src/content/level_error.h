// What can be wrong with a level, and the limits that it must keep to.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace snake {

inline constexpr std::size_t mostLevelTextBytes = std::size_t{16} << 20;
inline constexpr int longestLevelName = 60;  // in characters
// A step looks through every piece.
inline constexpr int mostPieces = 500;
inline constexpr int mostLevelFood = 2000;

struct LevelError {
  enum class Cause : std::uint8_t {
    tooLong,
    notPlainText,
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
    tooManyPieces,
    tooMuchFood,
  };

  Cause cause{};
  int line = 1;
  int column = 1;

  bool operator==(const LevelError&) const = default;
};

inline constexpr auto levelErrorNames = std::to_array<std::string_view>(
    {"too_long", "not_plain_text", "no_grid", "unknown_key", "repeated_key", "key_after_grid",
     "bad_name", "bad_edges", "bad_par", "unknown_letter", "uneven_row", "bad_width", "bad_height",
     "second_head", "second_burrow", "stray_body", "no_head", "too_many_pieces", "too_much_food"});

}  // namespace snake
