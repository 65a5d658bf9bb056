// Judges the tour finder with none of its code: by the definition, and by brute force.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "players/tour/finder.h"
#include "rules/random.h"
#include "support/tally.h"

namespace snake::test {

inline bool isTourOf(const Grid& grid, const std::vector<Point>& walls, const Tour& tour) {
  const auto touch = [&](Cell one, Cell other) {
    return grid.distance(grid.cellAt(one), grid.cellAt(other)) == 1;
  };
  std::vector<int> uses(static_cast<std::size_t>(grid.cellCount()));
  for (const Point wall : walls) ++uses[static_cast<std::size_t>(grid.indexOf(wall))];
  const std::size_t length = tour.cells.size();
  bool hasStandIn = false;
  for (std::size_t place = 0; place < length; ++place) {
    const Cell cell = tour.cells[place];
    const Cell next = tour.cells[(place + 1) % length];
    if (!touch(cell, next)) return false;
    ++uses[cell];
    hasStandIn |= tour.twins && next == tour.twins->standIn && touch(tour.twins->spare, cell) &&
                  touch(tour.twins->spare, tour.cells[(place + 2) % length]);
  }
  if (tour.twins) ++uses[tour.twins->spare];
  return length >= 3 && (!tour.twins || (hasStandIn && length % 2 == 0)) &&
         std::ranges::count(uses, 1) == grid.cellCount();
}

// Tries every path. A set of cells has a bit for each, so the board must be tiny.
class BruteForce {
 public:
  explicit BruteForce(const Grid& grid) : beside_(static_cast<std::size_t>(grid.cellCount())) {
    for (int one = 0; one < grid.cellCount(); ++one) {
      for (int other = 0; other < grid.cellCount(); ++other) {
        if (grid.distance(grid.cellAt(one), grid.cellAt(other)) == 1)
          beside_[static_cast<std::size_t>(one)] |= 1U << other;
      }
    }
  }

  bool hasTour(std::uint32_t floor) const {
    if (std::popcount(floor) < 3) return false;
    for (std::uint32_t rest = floor; rest != 0; rest &= rest - 1) {
      if (std::popcount(beside(rest) & floor) < 2) return false;
    }
    if (hasPath(lowest(floor), floor ^ lowest(floor), beside(floor))) return true;
    if (std::popcount(floor) % 2 == 0) return false;
    for (std::uint32_t ones = floor; ones != 0; ones &= ones - 1) {
      for (std::uint32_t others = ones & (ones - 1); others != 0; others &= others - 1) {
        // With twins, the rest is a path between two cells that are beside them both.
        const std::uint32_t rest = floor ^ lowest(ones) ^ lowest(others);
        const std::uint32_t ends = beside(ones) & beside(others) & rest;
        for (std::uint32_t starts = ends; std::popcount(starts) > 1; starts &= starts - 1) {
          if (hasPath(lowest(starts), rest ^ lowest(starts), ends)) return true;
        }
      }
    }
    return false;
  }

 private:
  static std::uint32_t lowest(std::uint32_t cells) { return cells & -cells; }
  std::uint32_t beside(std::uint32_t cells) const {
    return beside_[static_cast<std::size_t>(std::countr_zero(cells))];
  }

  // NOLINTNEXTLINE(misc-no-recursion): it is no deeper than a tiny board has cells.
  bool hasPath(std::uint32_t from, std::uint32_t through, std::uint32_t ends) const {
    if (through == 0) return (from & ends) != 0;
    if ((through & ends) == 0) return false;
    for (std::uint32_t steps = beside(from) & through; steps != 0; steps &= steps - 1) {
      if (hasPath(lowest(steps), through ^ lowest(steps), ends)) return true;
    }
    return false;
  }

  std::vector<std::uint32_t> beside_;
};

// Every pattern of walls. "Unknown" counts as a failure.
inline Tally compareWithBruteForce(const Grid& grid) {
  const BruteForce bruteForce(grid);
  Tally tally;
  for (std::uint32_t floor = 0; floor < 1U << grid.cellCount(); ++floor) {
    std::vector<Point> walls;
    for (int index = 0; index < grid.cellCount(); ++index) {
      if ((floor >> index & 1) == 0) walls.push_back(grid.cellAt(index));
    }
    const auto tour = findTour(Lattice(grid, walls));
    tally.add(tour ? isTourOf(grid, walls, *tour)
                   : tour.error().reason != NoTour::Reason::unknown && !bruteForce.hasTour(floor));
  }
  return tally;
}

// None touches another or a walled edge, and the colours stay in balance. That keeps out the boards
// that are refused at a glance.
inline std::vector<Point> scatteredWalls(const Grid& grid, int count, Random& random) {
  std::vector<Point> walls;
  for (int guess = 0; guess < 100 * count && std::ssize(walls) < count; ++guess) {
    const Point cell = grid.cellAt(random.below(grid.cellCount()));
    const bool touches = std::ranges::any_of(walls, [&](Point wall) {
      const Point gap = grid.offsetBetween(cell, wall);
      return std::abs(gap.x) <= 1 && std::abs(gap.y) <= 1;
    });
    const bool isInside =
        grid.wraps || (grid.contains(cell - Point{1, 1}) && grid.contains(cell + Point{1, 1}));
    if (isInside && !touches && (cell.x + cell.y + std::ssize(walls)) % 2 == 0)
      walls.push_back(cell);
  }
  return walls;
}

}  // namespace snake::test
