// How a snake went out of a round of Versus, and what it leaves behind.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/collisions.h"

namespace snake {

struct Death {
  // Heads that swap cells each meet a body.
  enum class Cause : std::uint8_t { wall, closingWall, self, body, headOnLost, headOnTied };

  Cause cause = Cause::wall;
  Seat by = 0;  // the other snake, if there was one; otherwise its own seat
  int step = 0;
  Point cell;  // that it tried to enter, which may be past the edge
  Snake body;  // as it lay, facing that cell
};

using Deaths = std::array<std::optional<Death>, mostSeats>;

inline constexpr std::array<std::string_view, 6> causeNames{"wall", "closingWall", "self",
                                                            "body", "headOnLost",  "headOnTied"};

// For a snake that has crashed on this step, before any snake has moved.
Death deathOf(const World& world, Seat seat, End crash, Targets targets);

// A few cells of each snake that died on this step become food.
void leaveRemains(World& world, const Deaths& deaths);

}  // namespace snake
