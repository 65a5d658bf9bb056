#include "players/tour/search.h"

#include <algorithm>
#include <utility>

namespace snake::tour {

void Search::begin(Loops loops) {
  trying_.clear();
  untried_.clear();
  untried_.push_back(std::move(loops));
}

Search::Outcome Search::tryOne() {
  Loops& latest = untried_.back();
  const std::vector<Loops::Shortage> shortages = latest.complete();
  if (shortages.empty() && latest.join() == 1) return Outcome::found;
  std::optional<Loops::Link> link;
  if (shortages.empty()) {
    link = linkToTry(latest);
  } else if (std::ranges::all_of(shortages, [](auto& each) { return each.doubt.has_value(); })) {
    link = shortages.front().doubt;
  }

  bool isViable = false;
  if (link) {
    trying_.push_back(*link);
    untried_.push_back(latest);
    isViable = untried_.back().require(*link);
  }
  while (!isViable) {
    if (trying_.empty()) return Outcome::impossible;
    untried_.pop_back();
    ++failures_[trying_.back().from];
    isViable = untried_.back().forbid(trying_.back());
    trying_.pop_back();
  }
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
