// A run's time, added up from its steps so that a replay gives the same figures.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace snake {

inline constexpr std::array splitFoodCounts{25, 50, 100};

// A run to a goal is split into about five legs.
constexpr int foodPerLeg(int goal) { return goal <= 30 ? 5 : goal / 5; }

// When each food was eaten.
using MealTimes = std::vector<std::int64_t>;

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
