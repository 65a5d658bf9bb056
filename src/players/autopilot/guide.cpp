#include "players/autopilot/guide.h"

#include <cstdint>
#include <functional>
#include <queue>

namespace snake::pilot {

Guide::Guide(const Position& position, const Ways& open, const Flood& flood,
             const StepCost& stepCost)
    : ways_(position.lattice().table(Way{})) {
  constexpr int settled = -1;
  const Lattice& lattice = position.lattice();
  std::vector<int> estimates = lattice.table(noWay);

  // An estimate and a cell in one number. No two are equal, so every library pops them alike.
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> queue;
  const auto offer = [&](Cell cell, Way way) {
    const int estimate = way.costAfter(flood.stepsTo(cell));
    if (estimate >= estimates[cell]) return;
    estimates[cell] = estimate;
    ways_[cell] = way;
    queue.push(static_cast<std::uint64_t>(estimate) << 16 | cell);
  };

  for (const Position::Meal meal : position.meals()) offer(meal.cell, {.cost = 0});
  while (!queue.empty()) {
    const auto cell = static_cast<Cell>(queue.top());
    queue.pop();
    if (estimates[cell] == settled) continue;
    estimates[cell] = settled;
    const Way onwards = ways_[cell];
    for (const Direction side : allDirections) {
      const Cell from = lattice.next(cell, side);
      if (estimates[from] == settled || from == lattice.outside() ||
          (open[from] & bitOf(opposite(side))) == 0)
        continue;
      const int cost =
          stepCost(cell, opposite(side), flood.stepsTo(cell), [](Cell) { return false; });
      offer(from,
            {onwards.cost + cost, std::max(onwards.clearFromStep - 1, position.opensOn(from))});
    }
  }
}

}  // namespace snake::pilot
