#include "board/regions.h"

#include <algorithm>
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

std::vector<Point> pocketsOf(const Lattice& lattice) {
  const auto regions = regionsOf(lattice);
  const auto largest = std::ranges::max_element(regions, {}, &std::vector<Cell>::size);
  std::vector<Point> pockets;
  for (const std::vector<Cell>& region : regions) {
    if (&region == &*largest) continue;
    for (const Cell cell : region) pockets.push_back(lattice.pointOf(cell));
  }
  return pockets;
}

}  // namespace snake
