// The snake and its food on a lattice, with the step on which each cell can next be entered.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "autopilot/lattice.h"

namespace snake::pilot {

class Position {
 public:
  static constexpr std::uint16_t never = std::numeric_limits<std::uint16_t>::max();

  Position(const Lattice& lattice, const Board& board);

  // The position at the end of a route. Empty if the route breaks a rule, or goes on after a meal:
  // nobody knows where the next food will be.
  std::optional<Position> after(const Route& route) const;

  const Lattice& lattice() const { return *lattice_; }

  // Tail first, so that body()[n - 1] is the cell that opens on step n.
  const std::vector<Cell>& body() const { return body_; }
  int length() const { return static_cast<int>(body_.size()); }
  Cell head() const { return body_.back(); }
  Cell tail() const { return body_.front(); }

  // Where the next step cannot go, because the snake does not reverse.
  Cell behind() const { return behind_; }

  const std::vector<Cell>& food() const { return food_; }
  bool hasFood(Cell cell) const;

  // If nothing is eaten meanwhile. 0 for a free cell, 1 for the tail's, never for the wall.
  const std::vector<std::uint16_t>& openingSteps() const { return openingSteps_; }
  int opensOn(Cell cell) const { return openingSteps_[cell]; }

 private:
  void numberBody();

  const Lattice* lattice_;
  std::vector<Cell> body_;
  Cell behind_;
  std::vector<Cell> food_;
  std::vector<std::uint16_t> openingSteps_;
};

}  // namespace snake::pilot
