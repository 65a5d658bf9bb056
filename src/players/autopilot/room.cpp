#include "players/autopilot/room.h"

namespace snake::pilot {

int roomAhead(const Position& position) {
  if (position.freeCount() == 0) return endlessRoom;
  const Lattice& lattice = position.lattice();
  std::vector<std::uint16_t> stepsTo = lattice.table<std::uint16_t>(0);
  std::vector<Cell> queue{position.head()};
  for (std::size_t done = 0; done < queue.size(); ++done) {
    const Cell from = queue[done];
    const int step = stepsTo[from] + 1;
    for (const Direction side : allDirections) {
      const Cell cell = lattice.next(from, side);
      const bool reverses = step == 1 && cell == position.behind();
      if (reverses || stepsTo[cell] != 0 || position.opensOn(cell) > step) continue;
      if (position.hasBody(cell)) return endlessRoom;
      stepsTo[cell] = static_cast<std::uint16_t>(step);
      queue.push_back(cell);
    }
  }
  return static_cast<int>(queue.size()) - 1;
}

}  // namespace snake::pilot
