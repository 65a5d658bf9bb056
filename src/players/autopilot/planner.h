// Chooses the route to the next meal, by its cost and by the position that it leaves behind.
#pragma once

#include <cstdint>
#include <optional>

#include "players/autopilot/grain.h"
#include "players/autopilot/lap.h"
#include "players/autopilot/traffic.h"

namespace snake::pilot {

// What a route must leave, to count as safe.
enum class Caution : std::uint8_t {
  lap,   // one that carries the snake
  room,  // endless room ahead
  none,
};

struct Plan {
  Route route;
  std::optional<Traffic> traffic{};  // as the route leaves it, if its loops join up
  std::optional<Lap> lap{};          // if one carries the snake at the end of the route
};

// Nothing, if it finds no safe route with the work that it is allowed.
std::optional<Plan> planRoute(const Position& position, const Traffic& traffic, const Grain& grain,
                              Caution caution);

}  // namespace snake::pilot
