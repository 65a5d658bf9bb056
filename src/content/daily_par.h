// The time to beat on a daily board, and the medals that go by it.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "content/daily.h"

namespace snake {

// The times of a plain computer player. Medals must stay won, so it is not the autopilot, and it
// is never retuned. A test shows that it finishes every board of the years to come.
MealTimes dailyPar(int day);

enum class Medal : std::uint8_t { none, bronze, silver, gold };
inline constexpr std::array<std::string_view, 4> medalNames{"none", "bronze", "silver", "gold"};

// The slowest time that earns silver or gold. Any finish earns bronze.
std::int64_t timeForMedal(Medal medal, std::int64_t parMs);
Medal medalFor(std::int64_t timeMs, std::int64_t parMs);

}  // namespace snake
