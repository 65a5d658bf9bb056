// What runs of a Journey level have earned.
#pragma once

#include "content/journey.h"
#include "replay/record.h"

namespace snake {

struct Stars {
  bool finished = false;
  bool nearPar = false;
  bool golden = false;

  bool operator==(const Stars&) const = default;

  int count() const { return (finished ? 1 : 0) + (nearPar ? 1 : 0) + (golden ? 1 : 0); }

  // They need not all come from one run.
  Stars operator|(Stars other) const {
    return {finished || other.finished, nearPar || other.nearPar, golden || other.golden};
  }
};

// Every star needs a finish, and a run that was helped earns only the first.
inline Stars starsOf(const Record& record) {
  const JourneyLevel* level = journeyLevel(record.deal.settings.level);
  if (level == nullptr || !record.reachedGoal) return {};
  if (record.assisted) return {.finished = true};
  return {true, record.moves <= level->movesAllowed(), record.tookGold};
}

}  // namespace snake
