#include "players/autopilot/grain.h"

#include <algorithm>
#include <utility>

#include "board/loops.h"
#include "players/autopilot/tuning.h"

namespace snake::pilot {
namespace {

// An odd side has its extra cells at the top or on the left, where the spare is first looked for.
Point shiftOf(const Grid& grid) { return {grid.width % 2, grid.height % 2}; }

std::uint8_t sidesAlongGrain(const Lattice& lattice, Cell cell) {
  using enum Direction;
  const auto [x, y] = lattice.pointOf(cell) + shiftOf(lattice.grid());
  return static_cast<std::uint8_t>(bitOf(y % 2 == 0 ? right : left) |
                                   bitOf(x % 2 == 0 ? up : down));
}

bool runsAlongGrain(const Lattice& lattice, Cell from, Cell to) {
  return (sidesAlongGrain(lattice, from) & bitOf(lattice.sideTowards(from, to))) != 0;
}

}  // namespace

Grain::Grain(const Traffic& traffic) : Grain(traffic.lattice()) {
  const Lattice& lattice = traffic.lattice();
  if (lattice.floorCount() <= tuning::looseCells) return;
  std::vector<Cell> freed;
  for (const Cell cell : lattice.floor()) {
    if (cell != traffic.spare() && runsAlongGrain(lattice, cell, traffic.next(cell))) {
      sides_[cell] = sidesAlongGrain(lattice, cell);
    } else {
      freed.push_back(cell);
    }
  }

  // The freedom spreads out a step at a time, for as far as the search can afford.
  std::size_t done = 0;
  for (int margin = 0; done < freed.size(); ++margin) {
    if (margin >= tuning::leastLooseMargin && std::ssize(freed) >= tuning::looseCells) break;
    for (const std::size_t end = freed.size(); done < end; ++done) {
      for (const Cell cell : lattice.around(freed[done])) {
        if (std::exchange(sides_[cell], loose) != loose) freed.push_back(cell);
      }
    }
  }
}

Grain Grain::easyStepsOnly(const Lattice& lattice) {
  Grain grain(lattice);
  std::ranges::fill(grain.sides_, unset);
  return grain;
}

Ways Grain::waysFor(const Traffic& traffic) const {
  const Lattice& lattice = traffic.lattice();
  // After a flip, the traffic runs the other way along the grain.
  int agreement = 0;
  for (const Cell from : lattice.floor()) {
    if (sides_[from] != loose)
      agreement += (sides_[from] >> traffic.wayOut(from) & 1) != 0 ? 1 : -1;
  }
  Ways ways = sides_;
  for (const Cell from : lattice.floor()) {
    unsigned sides = sides_[from];
    if (sides == unset) {
      traffic.forEachEasyStep(from, [&](Cell to) {
        sides |= to != lattice.outside() ? bitOf(lattice.sideTowards(from, to)) : 0;
      });
    } else if (sides != loose) {
      // Wherever the traffic has strayed from the grain, it can be followed too.
      sides = (agreement >= 0 ? sides : ~sides) | 1U << traffic.wayOut(from);
    }
    ways[from] = static_cast<std::uint8_t>(sides);
  }
  return ways;
}

std::optional<Traffic> alongGrain(const Lattice& lattice, const std::optional<Twins>& twins) {
  Loops loops(lattice);
  loops.linkSquares(shiftOf(lattice.grid()));
  if ((twins && !loops.setAside(*twins)) || !loops.weave()) return std::nullopt;

  std::vector<std::vector<Cell>> circuits = loops.all();
  for (std::vector<Cell>& cells : circuits) {
    int agreement = 0;
    Cell from = cells.back();
    for (const Cell cell : cells)
      agreement += runsAlongGrain(lattice, std::exchange(from, cell), cell) ? 1 : -1;
    if (agreement < 0) std::ranges::reverse(cells);
  }
  Traffic traffic(lattice, circuits, twins);
  return traffic.joined() ? std::optional(std::move(traffic)) : std::nullopt;
}

}  // namespace snake::pilot
