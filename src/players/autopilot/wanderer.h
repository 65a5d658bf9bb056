// With no route and no lap, the snake goes wherever it has not been for longest.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "players/autopilot/position.h"

namespace snake::pilot {

class Wanderer {
 public:
  explicit Wanderer(const Lattice& lattice) : lastVisits_(lattice.table<std::int64_t>(0)) {}

  // Call it on every step, whoever chose that step.
  void noteVisit(Cell head) { lastVisits_[head] = ++clock_; }

  // Among the steps that leave the most room. Empty if every step is fatal.
  std::optional<Cell> stepAnywhere(const Position& position) const;

 private:
  std::vector<std::int64_t> lastVisits_;
  std::int64_t clock_ = 0;
};

}  // namespace snake::pilot
