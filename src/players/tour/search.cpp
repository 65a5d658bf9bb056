#include "players/tour/search.h"

#include <algorithm>
#include <utility>

namespace snake::tour {

Search::Outcome Search::run(Loops& loops, int tries) {
  // The first of these is all that remains of the whole problem, once those after it have failed.
  std::vector<Loops> untried;
  std::vector<Loops::Link> trying;
  untried.push_back(std::move(loops));
  for (; tries > 0; --tries) {
    ++triesMade_;
    Loops& latest = untried.back();
    const std::vector<Loops::Shortage> shortages = latest.complete();
    if (shortages.empty() && latest.join() == 1) {
      loops = std::move(latest);
      return Outcome::found;
    }
    std::optional<Loops::Link> link;
    if (shortages.empty()) {
      link = linkToTry(latest);
    } else if (std::ranges::all_of(shortages, [](auto& each) { return each.doubt.has_value(); })) {
      link = shortages.front().doubt;
    }

    bool isViable = false;
    if (link) {
      trying.push_back(*link);
      untried.push_back(latest);
      isViable = untried.back().require(*link);
    }
    while (!isViable) {
      if (trying.empty()) return Outcome::impossible;
      untried.pop_back();
      ++failures_[trying.back().from];
      isViable = untried.back().forbid(trying.back());
      trying.pop_back();
    }
  }
  loops = std::move(untried.front());
  return Outcome::undecided;
}

// From the loop that is likeliest to fail: one with few ways out, and those the scene of failures.
// There is none if some loop lacks a way out and a way back.
std::optional<Loops::Link> Search::linkToTry(const Loops& loops) const {
  std::vector<Cell> names = lattice_.table(lattice_.outside());
  std::optional<Loops::Link> best;
  std::int64_t worstRisk = -1;
  for (const std::vector<Cell>& loop : loops.all()) {
    const Cell first = loop.front();
    for (const Cell cell : loop) names[cell] = first;
    std::vector<Loops::Link> exits;
    std::int64_t failures = 0;
    for (const Cell cell : loop) {
      for (const Direction side : allDirections) {
        const Cell next = lattice_.next(cell, side);
        if (!loops.isOpen(cell, side) || names[next] == first) continue;
        exits.push_back({cell, next});
        failures += failures_[cell];
      }
    }
    if (exits.size() < 2) return std::nullopt;
    const std::int64_t risk = ((failures + 1) << 20) / (std::ssize(exits) * std::ssize(exits));
    if (risk <= worstRisk) continue;
    worstRisk = risk;
    best = std::ranges::max(exits, {}, [this](Loops::Link exit) { return failures_[exit.from]; });
  }
  return best;
}

}  // namespace snake::tour
