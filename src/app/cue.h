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
  // Of Versus:
  count,
  go,
  round,    // it has been won
  defeat,   // the match is over, and no person has won it
  closing,  // a ring is about to close
  closed,
};
inline constexpr auto cueNames = std::to_array<std::string_view>(
    {"reset", "turn", "bump", "eat", "prize", "twist", "crash", "win", "best", "count", "go",
     "round", "defeat", "closing", "closed"});

struct Cue {
  CueKind kind{};
  Point cell{};
  int points = 0;
  Direction direction{};     // of a bump
  std::string_view twist{};  // the name of the one behind it, if any
  // A step is made at once but slides into view, so what it touches is touched a little later.
  double delayMs = 0;
  bool isRivals = false;  // it happened to a computer player
};

// The part of its slide after which a head touches what is in its new cell.
inline constexpr double contactSlide = 0.4;

}  // namespace snake
