#include "players/autopilot/lap.h"

#include <algorithm>
#include <utility>

namespace snake::pilot {

Lap::Lap(const Lattice& lattice, Tour tour) : tour_(std::move(tour)), places_(lattice.table(0)) {
  int place = 0;
  for (const Cell cell : tour_.cells) places_[cell] = place++;
  if (tour_.twins) places_[tour_.twins->spare] = places_[tour_.twins->standIn];
}

std::optional<Lap> Lap::carrying(const Position& position, Tour tour) {
  if (Lap lap(position.lattice(), tour); lap.carries(position)) return lap;
  std::ranges::reverse(tour.cells);
  if (Lap lap(position.lattice(), std::move(tour)); lap.carries(position)) return lap;
  return std::nullopt;
}

int Lap::stepsBetween(Cell from, Cell to) const {
  const int steps = places_[to] - places_[from];
  return steps < 0 ? steps + static_cast<int>(tour_.cells.size()) : steps;
}

bool Lap::carries(const Position& position) const {
  if (position.freeCount() == 0) return true;
  int reached = -1;
  for (const Cell cell : position.body()) {
    const int steps = stepsBetween(position.tail(), cell);
    if (steps <= reached) return false;
    reached = steps;
  }
  // A short snake is in order either way round, but it cannot turn back.
  return position.behind() == position.lattice().outside() ||
         stepsBetween(position.head(), position.behind()) != 1;
}

Cell Lap::nextStep(const Position& position) const {
  const auto place = static_cast<std::size_t>(places_[position.head()]);
  const Cell next = tour_.cells[(place + 1) % tour_.cells.size()];
  if (!tour_.twins || next != tour_.twins->standIn) return next;

  // To eat in one twin with the tail in the other would be out of order, unless it wins the game.
  const Cell spare = tour_.twins->spare;
  const bool isTailNext = position.tail() == next || position.tail() == spare;
  if (isTailNext && position.freeCount() > 1) return position.tail();
  return position.hasFood(spare) ? spare : next;
}

}  // namespace snake::pilot
