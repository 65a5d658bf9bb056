// A board as the planners read it: above all, the step on which each cell can next be entered.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "board/board.h"
#include "board/lattice.h"

namespace snake::pilot {

// Cells to visit, the next one first.
using Route = std::vector<Cell>;

class Position {
 public:
  static constexpr std::uint16_t never = std::numeric_limits<std::uint16_t>::max();

  struct Meal {
    Cell cell;
    Cell exit;  // where eating it leaves the head: elsewhere only for a portal
  };

  // The walls are the lattice's, because in fog the board does not show them all.
  Position(const Lattice& lattice, const Board& board);

  // The position at the end of a legal route that meets no food before its last cell.
  Position after(const Route& route) const;

  const Lattice& lattice() const { return *lattice_; }

  // Tail first, so that body()[n - 1] is the cell that opens on step n.
  const std::vector<Cell>& body() const { return body_; }
  int length() const { return static_cast<int>(body_.size()); }
  Cell head() const { return body_.back(); }
  Cell tail() const { return body_.front(); }

  // Where the next step cannot go, because the snake does not reverse.
  Cell behind() const { return behind_; }

  // Cells that are neither wall nor snake.
  int freeCount() const { return lattice_->floorCount() - length(); }

  const std::vector<Meal>& meals() const { return meals_; }
  bool hasFood(Cell cell) const {
    return std::ranges::find(meals_, cell, &Meal::cell) != meals_.end();
  }

  // If nothing is eaten meanwhile: 0 for a free cell, 1 for the tail's, never for the outside.
  int opensOn(Cell cell) const { return openingSteps_[cell]; }
  bool hasBody(Cell cell) const { return opensOn(cell) != 0 && opensOn(cell) != never; }

  // Whether a neighbour of the head can be the next step.
  bool canEnter(Cell cell) const { return cell != behind_ && opensOn(cell) <= 1; }

  // Whether a route from the head hits nothing, and meets food at its end and nowhere else.
  bool leadsToFood(const Route& route) const;

 private:
  void numberBody();

  const Lattice* lattice_;
  Cell behind_;
  std::vector<Cell> body_;
  std::vector<Meal> meals_;
  std::vector<std::uint16_t> openingSteps_;
};

}  // namespace snake::pilot
