#include "players/autopilot/wanderer.h"

#include <utility>

#include "players/autopilot/room.h"

namespace snake::pilot {

std::optional<Cell> Wanderer::stepAnywhere(const Position& position) const {
  std::optional<Cell> best;
  std::pair<int, std::int64_t> bestMerit;
  for (const Direction side : allDirections) {
    const Cell cell = position.lattice().next(position.head(), side);
    if (!position.canEnter(cell)) continue;
    const std::pair merit{roomAhead(position.after({cell})), -lastVisits_[cell]};
    if (best && merit <= bestMerit) continue;
    best = cell;
    bestMerit = merit;
  }
  return best;
}

}  // namespace snake::pilot
