#include "board/tour.h"

namespace snake {

std::vector<Twins> twinsFor(const Lattice& lattice, Cell spare) {
  std::vector<Twins> found;
  for (const Cell before : lattice.around(spare)) {
    for (const Cell standIn : lattice.around(before)) {
      if (standIn == spare) continue;
      for (const Cell after : lattice.around(standIn)) {
        if (before < after && lattice.areNeighbours(spare, after))
          found.push_back({spare, standIn, before, after});
      }
    }
  }
  return found;
}

}  // namespace snake
