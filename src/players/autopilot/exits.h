// The steps that a planner may take: for each cell, the cells that it leads to.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "players/autopilot/lattice.h"

namespace snake::pilot {

class Exits {
 public:
  // With no way out of any cell yet.
  explicit Exits(const Lattice& lattice)
      : outside_(lattice.outside()),
        exits_(lattice.table(std::array{outside_, outside_, outside_, outside_})) {}

  static Exits everyWay(const Lattice& lattice) {
    Exits exits(lattice);
    for (Cell cell = 0; cell < lattice.outside(); ++cell) {
      for (const Direction side : allDirections) exits.add(cell, lattice.next(cell, side));
    }
    return exits;
  }

  void add(Cell from, Cell to) {
    std::size_t slot = 0;
    while (exits_[from][slot] != outside_) ++slot;
    exits_[from][slot] = to;
    mostExits_ = std::max(mostExits_, slot + 1);
  }

  // Padded with the outside, so that every cell has as many and loops over them are predictable.
  std::span<const Cell> from(Cell cell) const { return {exits_[cell].data(), mostExits_}; }

  bool leads(Cell from, Cell to) const {
    return to != outside_ && std::ranges::count(exits_[from], to) != 0;
  }

 private:
  Cell outside_;
  std::vector<std::array<Cell, 4>> exits_;
  std::size_t mostExits_ = 0;
};

}  // namespace snake::pilot
