// One way out of every cell and one way in, so that the whole floor is covered by loops.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/tour.h"

namespace snake::pilot {

// This is how the planner keeps to routes that will leave a tour. One loop runs through the body,
// and a step that leaves it must divert the traffic nearby. That is quick to try, and if it can be
// done then the loops nearly always join up. A loop may be of two cells, and the spare's is of one.
class Traffic {
 public:
  // A side as a number, or else this, for a cell that leads to itself.
  static constexpr std::uint8_t stay = 4;

  static std::uint8_t wayOf(Direction side) { return static_cast<std::uint8_t>(side); }

  struct Turn {
    Cell cell;
    std::uint8_t way;
  };

  // With no rules, so that any step can be taken.
  explicit Traffic(const Lattice& lattice);
  Traffic(const Lattice& lattice, std::span<const std::vector<Cell>> loops,
          const std::optional<Twins>& twins);
  Traffic(const Lattice& lattice, const Tour& tour)
      : Traffic(lattice, {&tour.cells, 1}, tour.twins) {}

  const Lattice& lattice() const { return *lattice_; }
  bool isOneWay() const { return isOneWay_; }
  Cell along(Cell cell, unsigned way) const {
    return way == stay ? cell : lattice_->around(cell)[way];
  }
  std::uint8_t wayOut(Cell cell) const { return signs_[cell].out; }
  Cell next(Cell cell) const { return along(cell, wayOut(cell)); }
  Cell previous(Cell cell) const { return along(cell, wayIn(cell)); }
  // The outside, if there is none.
  Cell spare() const { return spare_; }

  // Along the lane, or across to one that runs beside it the other way. Other steps need long
  // diversions, which are often impossible. It visits the outside in place of a step that is shut,
  // which spares floods a branch.
  template <class Visit>
  void forEachEasyStep(Cell from, Visit visit) const {
    const std::array<Cell, 4>& around = lattice_->around(from);
    if (!isOneWay_) {
      for (const Cell cell : around) visit(cell);
      return;
    }
    if (from == spare_) return visit(next(next(fork_)));
    const unsigned out = wayOut(from);
    visit(around[out]);
    for (const unsigned side : {out ^ 1U, out ^ 3U}) {
      const unsigned objections =
          (wayIn(around[side]) ^ out) | static_cast<unsigned>(wayIn(from) == side);
      visit(
          std::array{around[side], lattice_->outside()}[static_cast<std::size_t>(objections != 0)]);
    }
    if (from == fork_) visit(spare_);
  }

  // The body holds a cell's way out as it is.
  bool isHeld(Cell cell) const { return signs_[cell].isHeld; }
  void hold(Cell cell) { signs_[cell].isHeld = true; }
  void release(Cell cell) { signs_[cell].isHeld = false; }

  // Kept here for the beam search, which then has only one table to copy.
  bool isOnRoute(Cell cell) const { return signs_[cell].isOnRoute; }
  void markOnRoute(Cell cell) { signs_[cell].isOnRoute = true; }

  // Whether any spare would still have a twin.
  bool keepsTwins(std::span<const Turn> turns) const {
    return fork_ == lattice_->outside() || !disturbsTwins(turns) || twinsAfter(turns);
  }
  // Between them, the turns must leave every cell with one way in, and keep the twins.
  void divert(std::span<const Turn> turns);
  void reverse();

  // If the loops join into one. The cells of each keep their order.
  std::optional<Tour> joined() const;

 private:
  struct Sign {
    std::uint8_t out : 3 = stay;
    std::uint8_t in : 3 = stay;
    bool isHeld : 1 = false;
    bool isOnRoute : 1 = false;
  };

  std::uint8_t wayIn(Cell cell) const { return signs_[cell].in; }
  bool disturbsTwins(std::span<const Turn> turns) const;
  std::optional<Twins> twinsAfter(std::span<const Turn> turns) const;

  const Lattice* lattice_;
  std::vector<Sign> signs_;
  Cell spare_ = lattice_->outside();
  Cell fork_ = lattice_->outside();  // leads to either twin
  bool isOneWay_ = false;
};

}  // namespace snake::pilot
