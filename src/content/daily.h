// Boards that the game picks: the daily one, and "Surprise me".
#pragma once

#include <cstdint>

#include "content/deal.h"

namespace snake {

inline constexpr int dailyGoal = 30;

// Days are counted from 1970-01-01. Records know a daily run by its board, so the board of a past
// date must never change.
Deal dailyDeal(int day);

// Version 1 played the same boards with no goal, and those runs count too.
bool isDaily(const Deal& deal, int day);

// The day, that one or the one before, whose board this is; or 0. A run may begin before midnight.
int dailyDayOf(const Deal& deal, int day);

// The first daily board was number 1.
int dailyNumber(int day);

// Another pleasant mix of maze, food and twists. Size, speed and edges stay as they are.
Settings surprise(const Settings& settings, std::uint32_t seed);

}  // namespace snake
