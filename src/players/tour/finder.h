// Whether a board has a tour. docs/levels.md explains how it is decided.
#pragma once

#include <cstdint>
#include <expected>
#include <vector>

#include "board/tour.h"

namespace snake {

struct NoTour {
  enum class Reason : std::uint8_t {
    tooSmall,    // the floor has under three cells
    split,       // these cells are cut off from the rest
    deadEnd,     // this cell has only one neighbour
    bottleneck,  // this cell is the only way between two parts
    colours,     // one colour of the chessboard has too many cells
    crowded,     // these cells have too few neighbours between them
    exhausted,   // every way of linking the cells leaves separate loops
    unknown,     // the effort ran out, and there may yet be a tour
  };

  Reason reason;
  std::vector<Cell> cells{};
};

// Effort is the number of cells looked over, so the answer is the same on every machine.
inline constexpr int usualTourEffort = 4'000'000;

std::expected<Tour, NoTour> findTour(const Lattice& lattice, int effort = usualTourEffort);

}  // namespace snake
