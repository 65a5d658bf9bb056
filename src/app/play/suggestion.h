// The one next step that a result offers, beside playing again.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "replay/record.h"

namespace snake {

enum class Suggestion : std::uint8_t { slower, share, raceBest, daily, sprint, surprise };
inline constexpr std::array<std::string_view, 6> suggestionNames{"slower", "share",  "race_best",
                                                                 "daily",  "sprint", "surprise"};

inline constexpr int gentleSpeed = 300;
inline constexpr int firstSprint = 25;

// After a run on the player's own board, given the best before it.
inline Suggestion suggestionAfter(const Record& run, const std::optional<Record>& best,
                                  bool hasPlayedDaily) {
  const Settings& settings = run.deal.settings;
  const int food = run.score / settings.points;
  const int bestFood = best ? best->score / settings.points : 0;
  const bool isQuick = intervalRangeMs.contains(settings.speed) && settings.speed < gentleSpeed;
  if (isQuick && best && food < 3 && bestFood < 5) return Suggestion::slower;
  if (best && food >= 10 && ranksAbove(run, *best)) return Suggestion::share;
  if (bestFood >= 10 && 4 * food >= 3 * bestFood && settings.goal == fillTheBoard)
    return Suggestion::raceBest;
  if (!hasPlayedDaily) return Suggestion::daily;
  const bool maySprint = settings.goal == fillTheBoard && largestGoal(settings) >= firstSprint;
  return maySprint && food >= 15 ? Suggestion::sprint : Suggestion::surprise;
}

}  // namespace snake
