// A run's time, added up from its steps so that a replay gives the same figures.
#pragma once

#include <array>
#include <cstdint>

namespace snake {

inline constexpr std::array splitFoodCounts{25, 50, 100};

struct Stopwatch {
  std::int64_t elapsedMs = 0;
  std::array<std::int64_t, splitFoodCounts.size()> splitsMs{};  // zero until reached

  bool operator==(const Stopwatch&) const = default;

  void noteFood(int foodEaten) {
    for (std::size_t split = 0; split < splitsMs.size(); ++split) {
      if (foodEaten == splitFoodCounts[split]) splitsMs[split] = elapsedMs;
    }
  }
};

}  // namespace snake
