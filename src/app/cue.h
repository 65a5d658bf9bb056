// A moment worth a sound or an effect.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "board/grid.h"

namespace snake {

enum class CueKind : std::uint8_t {
  reset,  // the board has jumped to another position
  turn,
  bump,  // a press was refused
  eat,
  prize,
  twist,
  crash,
  win,
  best,
};
inline constexpr std::array<std::string_view, 9> cueNames{"reset", "turn",  "bump", "eat", "prize",
                                                          "twist", "crash", "win",  "best"};

struct Cue {
  CueKind kind{};
  Point cell{};
  int points = 0;
  Direction direction{};     // of a bump
  std::string_view twist{};  // the name of the one behind it, if any
  // A step is made at once but slides into view, so what it touches is touched a little later.
  double delayMs = 0;
};

// The part of its slide after which a head touches what is in its new cell.
inline constexpr double contactSlide = 0.4;

}  // namespace snake
