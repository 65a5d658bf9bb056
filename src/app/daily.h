// Boards that the game picks: the daily one, and "Surprise me".
#pragma once

#include <cstdint>

#include "core/settings.h"
#include "replay/run.h"

namespace snake {

struct Deal {
  Settings settings;
  std::uint32_t seed = 0;

  bool operator==(const Deal&) const = default;
};

inline Deal dealOf(const Run& run) { return {run.settings, run.seed}; }

// Records know a daily run by its deal, so the deal of a past date must never change.
Deal dailyDeal(int day);

// Another pleasant mix of maze, food and twists. Size, speed and edges stay as they are.
Settings surprise(const Settings& settings, std::uint32_t seed);

}  // namespace snake
