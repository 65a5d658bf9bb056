// A loop through every floor cell. A snake that lies along one can always fill the board.
#pragma once

#include <optional>
#include <vector>

#include "board/lattice.h"

namespace snake {

// A loop alternates between the colours of a chessboard, so an odd floor leaves it a cell short.
// That spare cell is as good as on the loop if it is another way round one of its bends.
struct Twins {
  Cell spare;
  Cell standIn;  // on the loop, between two cells that are beside the spare too
  Cell before;
  Cell after;
};

struct Tour {
  std::vector<Cell> cells;
  std::optional<Twins> twins;
};

// Every way in which the cell could be the spare.
std::vector<Twins> twinsFor(const Lattice& lattice, Cell spare);

}  // namespace snake
