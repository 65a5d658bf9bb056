// Which steps the planner considers. The fewer they are, the further it can see along them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "players/autopilot/traffic.h"

namespace snake::pilot {

// For each cell, a bit for each side.
using Ways = std::vector<std::uint8_t>;

// Where the floor is regular, rows run east and west by turns, and columns north and south. Lanes
// along that grain can always cross over, so the planner keeps to it, except near whatever breaks
// the pattern: a wall, or an odd side.
class Grain {
 public:
  // With every step allowed.
  explicit Grain(const Lattice& lattice) : sides_(lattice.table(loose)) {}
  // For traffic that came from alongGrain().
  explicit Grain(const Traffic& traffic);
  // With only the easy steps allowed, whichever way the traffic runs.
  static Grain easyStepsOnly(const Lattice& lattice);

  Ways waysFor(const Traffic& traffic) const;

 private:
  static constexpr std::uint8_t loose = 15;
  static constexpr std::uint8_t unset = 0;

  Ways sides_;
};

// Traffic that goes round squares of four cells wherever it can, if its loops join up.
std::optional<Traffic> alongGrain(const Lattice& lattice, const std::optional<Twins>& twins);

}  // namespace snake::pilot
