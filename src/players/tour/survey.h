// What can be told of a floor from one walk over it: the plainest reasons for having no tour.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/lattice.h"

namespace snake::tour {

struct Survey {
  std::vector<Cell> cutOff;        // from the first cell
  std::optional<Cell> deadEnd;     // it has only one neighbour
  std::optional<Cell> bottleneck;  // it is the only way between two parts

  // On a chessboard. Where an edge wraps round an odd side, a step may keep its colour.
  bool alternatesColours = true;
  std::vector<std::int8_t> colours;  // by cell: 1 or -1
  int colourBalance = 0;             // their sum
};

// The floor must not be empty.
Survey surveyOf(const Lattice& lattice);

}  // namespace snake::tour
