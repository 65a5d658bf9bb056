// What the Workshop has to say about a drawing.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snake {

enum class Verdict : std::uint8_t {
  // Why a maze has no tour, in the order of NoTour::Reason.
  tooSmall,
  split,
  deadEnd,
  bottleneck,
  colours,
  crowded,
  noTour,
  tourUnknown,

  fillable,
  thinking,
  needsSnake,
  needsFood,
  outOfReach,
  impossible,
  unsure,
  solvable,
  least,  // solvable, and in no fewer moves
};

inline constexpr auto verdictNames = std::to_array<std::string_view>(
    {"too_small", "split", "dead_end", "bottleneck", "colours", "crowded", "no_tour",
     "tour_unknown", "fillable", "thinking", "needs_snake", "needs_food", "out_of_reach",
     "impossible", "unsure", "solvable", "least"});

}  // namespace snake
