// Links between neighbouring cells, two for each, so that they form loops. One loop is a tour.
//
// Bricks are laid on a tour that is made with these steps, so shared runs depend on exactly what
// each one does. None has anything to tune; choices belong to the callers.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/tour.h"

namespace snake {

class Loops {
 public:
  struct Link {
    Cell from;
    Cell to;
  };

  // Why a cell cannot be given another link.
  struct Shortage {
    // Between them, these need more links than their neighbours have to give.
    std::vector<Cell> cells;
    // Where a board wraps round an odd side, that is only sure once this link has been settled.
    std::optional<Link> doubt;
  };

  explicit Loops(const Lattice& lattice);

  const Lattice& lattice() const { return *lattice_; }

  // The outside stands for a missing link.
  const std::array<Cell, 2>& linksOf(Cell cell) const { return knots_[cell].links; }
  bool isLinked(Cell one, Cell other) const {
    return linksOf(one)[0] == other || linksOf(one)[1] == other;
  }
  bool lacksLink(Cell cell) const { return isLinked(cell, outside_) && cell != spare(); }
  // Whether the link on that side is still free to be made or broken.
  bool isOpen(Cell cell, Direction side) const { return (knots_[cell].open & bitOf(side)) != 0; }

  // Both cells must lack a link. Linked twice, they are a loop of two.
  void link(Cell one, Cell other);
  // Makes a loop of each square of four cells that has its top left a shift away from even places.
  void linkSquares(Point shift);
  // Links neighbours that both lack one, in reading order. That leaves few links to be sought.
  void sketch();

  // These settle links for good, and with them any others that are left with no choice. They return
  // false if some cell can then no longer have two.
  bool settleForcedLinks();
  bool require(Link link);
  bool forbid(Link link);
  bool setAside(const Twins& twins);
  // For twins that are linked as they should be already. It settles nothing else.
  void pin(const Twins& twins);

  // Gives every cell two links, moving open ones as needed. Returns whatever stands in the way.
  std::vector<Shortage> complete();
  // Settles the forced links, sketches and completes. True if every cell then has two.
  bool weave();

  // Wherever two loops run side by side, swaps that pair of links to make one loop of them. It goes
  // through the floor in strides, which must be coprime to its size. Returns how many loops remain.
  int join(std::size_t stride = 1);

  // These need every cell to have two links.
  std::vector<std::vector<Cell>> all() const;
  Tour tour() const;

 private:
  class Relinker;

  struct Knot {
    std::array<Cell, 2> links;
    std::uint8_t open = 0;      // a bit for each side
    std::uint8_t required = 0;  // a count
  };

  Cell spare() const { return twins_ ? twins_->spare : outside_; }
  bool isOpen(Link link) const {
    return isOpen(link.from, lattice_->sideTowards(link.from, link.to));
  }
  void unlink(Cell one, Cell other);
  bool settle(Cell cell, Direction side, bool isRequired);
  bool settleAround(std::vector<Cell> unchecked);
  bool swapLinks(Link one, Link other);

  template <class Visit>
  void walk(Cell first, Visit visit) const;

  const Lattice* lattice_;
  Cell outside_;
  std::vector<Knot> knots_;
  std::optional<Twins> twins_;
};

}  // namespace snake
