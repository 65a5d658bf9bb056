// A tour with a way round it. The guarantee rests on this file; docs/autopilot.md gives the proof.
#pragma once

#include <optional>
#include <vector>

#include "board/tour.h"
#include "players/autopilot/position.h"

namespace snake::pilot {

// It carries a snake whose cells come in order along it, from tail to head, with or without gaps.
// The cell after the head is then free or is the tail, so that following the lap is always safe.
class Lap {
 public:
  Lap(const Lattice& lattice, Tour tour);

  // The tour, in whichever direction carries the snake, if either does.
  static std::optional<Lap> carrying(const Position& position, Tour tour);

  const Tour& tour() const { return tour_; }

  bool carries(const Position& position) const;

  // The snake must be carried, and after this step it still is.
  Cell nextStep(const Position& position) const;

 private:
  // How far round it is. Twins share a place.
  int stepsBetween(Cell from, Cell to) const;

  Tour tour_;
  std::vector<int> places_;
};

}  // namespace snake::pilot
