#include "players/autopilot/flood.h"

namespace snake::pilot {

Flood::Flood(const Position& position, const Traffic& traffic)
    : steps_(position.lattice().table<std::uint16_t>(0)) {
  // A cell is sought once the flood is beside it. If it is shut then, it is entered when it opens.
  std::vector<std::uint16_t> isSought = position.lattice().table<std::uint16_t>(0);
  std::vector<Cell> queue(steps_.size() + 1);
  std::size_t queued = 0;
  std::size_t done = 0;
  queue[queued++] = position.head();

  while (freeCount_ < position.freeCount() && (done < queued || lastStep_ < position.length())) {
    const int step = ++lastStep_;
    const std::size_t frontierEnd = queued;
    if (step <= position.length()) {
      const Cell vacated = position.body()[static_cast<std::size_t>(step - 1)];
      if (isSought[vacated] != 0) queue[queued++] = vacated;
    }
    // Without a branch: this is a hot loop, and the test is a coin toss.
    for (; done < frontierEnd; ++done) {
      traffic.forEachEasyStep(queue[done], [&](Cell cell) {
        queue[queued] = cell;
        queued += static_cast<std::size_t>(position.opensOn(cell) <= step) & (isSought[cell] ^ 1U);
        isSought[cell] = 1;
      });
    }
    for (std::size_t index = frontierEnd; index < queued; ++index) {
      steps_[queue[index]] = static_cast<std::uint16_t>(step);
      const int isFree = position.opensOn(queue[index]) == 0 ? 1 : 0;
      freeCount_ += isFree;
      totalSteps_ += isFree * step;
    }
  }
}

}  // namespace snake::pilot
