// Chooses the route to the next meal, by its cost and by the position that it leaves behind.
#pragma once

#include <cstdint>

#include "players/autopilot/streets.h"

namespace snake::pilot {

// What a route must do to count as safe.
enum class Caution : std::uint8_t {
  keepToStreets,  // they must carry the snake already
  leaveRoom,      // it may leave the streets, but must end with endless room ahead
  none,
};

// Empty if it finds no safe route with the work that it is allowed.
Route planRoute(const Position& position, const Streets& streets, Caution caution);

}  // namespace snake::pilot
