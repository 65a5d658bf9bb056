// How many steps away every cell is, counted breadth first.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "board/grid.h"

namespace snake {

// By the grid's index.
using StepCounts = std::vector<std::uint16_t>;

// From the nearest of the starts, or `unreached`. canSpread(from, side, to) is asked only about a
// cell that is on the grid and has no count yet.
template <class CanSpread>
StepCounts stepCountsFrom(std::vector<Point> starts, const Grid& grid, std::uint16_t unreached,
                          CanSpread canSpread) {
  StepCounts counts(static_cast<std::size_t>(grid.cellCount()), unreached);
  const auto countAt = [&](Point cell) -> std::uint16_t& {
    return counts[static_cast<std::size_t>(grid.indexOf(cell))];
  };
  for (const Point start : starts) countAt(start) = 0;
  std::vector<Point> queue = std::move(starts);
  queue.reserve(counts.size());
  for (std::size_t done = 0; done < queue.size();) {
    const Point from = queue[done++];
    for (const Direction side : allDirections) {
      const Point to = grid.next(from, side);
      if (!grid.contains(to) || countAt(to) != unreached || !canSpread(from, side, to)) continue;
      countAt(to) = static_cast<std::uint16_t>(countAt(from) + 1);
      queue.push_back(to);
    }
  }
  return counts;
}

}  // namespace snake
