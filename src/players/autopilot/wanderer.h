// What the snake does when it has no route: it goes wherever it has not been for longest.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "players/autopilot/streets.h"

namespace snake::pilot {

// On the streets this settles into a round trip through every cell, so it reaches any food. That
// makes the planner a matter of speed alone: it may give up whenever it likes.
class Wanderer {
 public:
  explicit Wanderer(const Lattice& lattice) : lastVisits_(lattice.table<std::int64_t>(0)) {}

  // Call it on every step, whoever chose that step.
  void noteVisit(Cell head) { lastVisits_[head] = ++clock_; }

  // The streets must carry the snake.
  Cell stepAlong(const Streets& streets, const Position& position) const;

  // Among the steps that leave the most room. Empty if every step is fatal.
  std::optional<Cell> stepAnywhere(const Position& position) const;

 private:
  std::vector<std::int64_t> lastVisits_;
  std::int64_t clock_ = 0;
};

}  // namespace snake::pilot
