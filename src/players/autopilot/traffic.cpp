#include "players/autopilot/traffic.h"

#include <algorithm>
#include <cassert>
#include <tuple>

#include "board/loops.h"

namespace snake::pilot {

Traffic::Traffic(const Lattice& lattice) : lattice_(&lattice), signs_(lattice.table(Sign{})) {}

Traffic::Traffic(const Lattice& lattice, std::span<const std::vector<Cell>> loops,
                 const std::optional<Twins>& twins)
    : Traffic(lattice) {
  std::vector<Turn> turns;
  for (const std::vector<Cell>& loop : loops) {
    Cell from = loop.back();
    for (const Cell cell : loop) {
      turns.push_back({from, wayOf(lattice.sideTowards(from, cell))});
      from = cell;
    }
  }
  if (twins) turns.push_back({twins->spare, stay});
  divert(turns);
  isOneWay_ = true;
}

void Traffic::divert(std::span<const Turn> turns) {
  if (disturbsTwins(turns)) {
    const std::optional<Twins> twins = twinsAfter(turns);
    assert(twins);
    if (twins) std::tie(spare_, fork_) = std::pair{twins->spare, twins->before};
  }
  for (const auto [cell, way] : turns) {
    signs_[cell].out = way & 7U;
    signs_[along(cell, way)].in = (way == stay ? stay : way ^ 2U) & 7U;
  }
}

void Traffic::reverse() {
  fork_ = next(next(fork_));
  for (Sign& sign : signs_) sign = {.out = sign.in, .in = sign.out};
}

bool Traffic::disturbsTwins(std::span<const Turn> turns) const {
  return std::ranges::any_of(turns, [standIn = next(fork_), this](Turn turn) {
    return turn.cell == fork_ || turn.cell == standIn || turn.way == stay;
  });
}

std::optional<Twins> Traffic::twinsAfter(std::span<const Turn> turns) const {
  const auto nextAfter = [&](Cell cell) {
    const auto turn = std::ranges::find(turns, cell, &Turn::cell);
    return turn != turns.end() ? along(cell, turn->way) : next(cell);
  };
  const auto staying = std::ranges::find(turns, stay, &Turn::way);
  const Cell spare = staying != turns.end() ? staying->cell : spare_;
  for (const Cell before : lattice_->around(spare)) {
    const Cell standIn = nextAfter(before);
    const Cell after = nextAfter(standIn);
    if (after != before && lattice_->areNeighbours(spare, after))
      return Twins{spare, standIn, before, after};
  }
  return std::nullopt;
}

std::optional<Tour> Traffic::joined() const {
  if (!isOneWay_) return std::nullopt;
  Loops loops(*lattice_);
  for (const Cell cell : lattice_->floor()) {
    if (cell != spare_) loops.link(cell, next(cell));
  }
  if (const std::optional<Twins> twins = twinsAfter({})) loops.pin(*twins);
  return loops.join() == 1 ? std::optional(loops.tour()) : std::nullopt;
}

}  // namespace snake::pilot
