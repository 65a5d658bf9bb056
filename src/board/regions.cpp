#include "board/regions.h"

#include <cstdint>
#include <utility>

namespace snake {

std::vector<std::vector<Cell>> regionsOf(const Lattice& lattice) {
  std::vector<std::vector<Cell>> regions;
  std::vector<std::uint8_t> isSeen = lattice.table<std::uint8_t>(0);
  isSeen[lattice.outside()] = 1;
  for (const Cell first : lattice.floor()) {
    if (std::exchange(isSeen[first], 1) != 0) continue;
    std::vector<Cell>& region = regions.emplace_back(1, first);
    for (std::size_t done = 0; done < region.size(); ++done) {
      for (const Cell next : lattice.around(region[done])) {
        if (std::exchange(isSeen[next], 1) == 0) region.push_back(next);
      }
    }
  }
  return regions;
}

}  // namespace snake
