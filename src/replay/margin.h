// By how much one run beats another, in the terms that a player would use.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "replay/record.h"

namespace snake {

enum class Unit : std::uint8_t {
  points,
  time,
  moves,
  finish,  // only one of the two reached the goal
};
inline constexpr std::array<std::string_view, 4> unitNames{"points", "time", "moves", "finish"};

struct Margin {
  Unit unit{};
  double lead = 0;  // below zero for a run that is behind; times are in milliseconds

  bool operator==(const Margin&) const = default;
};

// What finished runs are ranked by.
inline Unit unitOf(const Settings& settings) {
  if (settings.isLevel()) return Unit::moves;
  if (settings.goal == fillTheBoard) return Unit::points;
  return settings.speed == stepByStep ? Unit::moves : Unit::time;
}

// Of a run played step by step.
constexpr int movesIn(const Stopwatch& time) {
  return static_cast<int>(time.elapsedMs / stepIntervalMs(stepByStep, 0));
}

// The two must have the same settings.
inline Margin marginOver(const Record& run, const Record& other) {
  if (run.reachedGoal != other.reachedGoal) return {Unit::finish, run.reachedGoal ? 1. : -1.};
  if (!run.reachedGoal) return {Unit::points, static_cast<double>(run.score - other.score)};
  const Unit unit = unitOf(run.deal.settings);
  return {unit,
          static_cast<double>(unit == Unit::moves ? other.moves - run.moves
                                                  : other.time.elapsedMs - run.time.elapsedMs)};
}

}  // namespace snake
