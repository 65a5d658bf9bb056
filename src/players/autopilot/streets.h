// One-way streets on which a snake can never be shut in. The guarantee rests on this file and on
// wanderer.h; docs/autopilot.md gives the argument.
#pragma once

#include <array>
#include <utility>
#include <vector>

#include "players/autopilot/exits.h"
#include "players/autopilot/position.h"

namespace snake::pilot {

// Rows run east and west by turns, and columns north and south. Then the cells pair off, so that
// both cells of a pair lead to the same two cells, and nothing else leads there. The body can have
// taken only one of those two, so the head always has the other.
//
// That needs even sides. An odd side has a verge: a spare row or column, whose cells are visited
// two at a time as lay-bys off the street beside it.
class Streets {
 public:
  // Every choice of edges for the verges, with the traffic running either way. A straight snake of
  // up to three cells lies along one of them, wherever it is and whichever way it faces.
  static std::vector<Streets> everyLayout(const Lattice& lattice);

  const Exits& exits() const { return exits_; }

  // The cell that a snake leaves out when it goes round the twins' bend, or else the outside.
  Cell spareCorner() const { return twins_[0]; }

  // Whether the snake lies along the streets. If it does, and the board has no walls on it, then
  // some step is permitted; and after any permitted step, it still does.
  bool carry(const Position& position) const;

  // How many cells of the snake lie along the streets, counting back from the head.
  int stretchCarried(const Position& position) const;

  // Whether the head may go to a cell on the next step.
  bool permit(const Position& position, Cell next) const;

 private:
  Streets(Exits exits, std::array<Cell, 2> twins) : exits_(std::move(exits)), twins_(twins) {}

  Exits exits_;

  // Where two verges meet, the corner and its diagonal neighbour are two ways round one bend.
  // A snake in both at once has run into itself, so that is kept for the winning step.
  // On other boards both are the outside.
  std::array<Cell, 2> twins_;
};

}  // namespace snake::pilot
