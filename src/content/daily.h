// Boards that the game picks: the daily one, and "Surprise me".
#pragma once

#include <cstdint>

#include "content/deal.h"

namespace snake {

// Records know a daily run by its deal, so the deal of a past date must never change.
Deal dailyDeal(int day);

// Another pleasant mix of maze, food and twists. Size, speed and edges stay as they are.
Settings surprise(const Settings& settings, std::uint32_t seed);

}  // namespace snake
