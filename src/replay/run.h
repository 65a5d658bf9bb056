// A run is its deal and its turns. Links, ghosts, records and saves all use this one record.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "content/deal.h"
#include "replay/turn_log.h"

namespace snake {

// A plain loop fills 100x100 in 25 million steps on average, and 50 million at the very worst.
inline constexpr int maxSteps = 60'000'000;
inline constexpr std::size_t maxSpeedChanges = 10'000;
inline constexpr std::size_t maxTurnLetters = 3'800'000;

// It tells a run from every other, in every tab and at every stage. Zero is no run's.
using RunId = std::uint32_t;

struct SpeedChange {
  int afterStep = 0;
  int speed = 0;
};

struct Run {
  Deal deal;
  int steps = 0;
  bool assisted = false;
  bool gaveUp = false;
  std::vector<SpeedChange> speedChanges{};
  // In Versus the seats take turns in it: of three, the second seat's fourth step is 3 × 3 + 2.
  TurnLog turns{};

  // Steps the game, and notes it here.
  void play(Game& game, Direction direction);
  // In Versus, with a direction for each seat.
  void play(Game& game, std::span<const Direction> directions);
  void changeSpeed(Game& game, int speed);

  // Any more and its code would be refused.
  bool isAtLimit() const;
  // Whether the other run is this one, as it stood at some step.
  bool passedThrough(const Run& other) const;
  // A level counts moves, so its speed is no matter.
  bool maySetRecord() const {
    return !assisted && (speedChanges.empty() || deal.settings.isLevel());
  }
};

}  // namespace snake
