// How the player is doing on the daily boards.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "app/figures.h"
#include "app/storage/record_book.h"
#include "content/daily_par.h"

namespace snake {

struct DailyResult {
  int day = 0;
  int number = 0;
  std::optional<Figures> best{};
  Medal medal{};

  bool operator==(const DailyResult&) const = default;
};

// The record may be null.
DailyResult dailyResultOf(const Record* best, int day);
DailyResult dailyResult(RecordBook& book, int day);
// The seven days that end on that one.
std::vector<DailyResult> dailyWeek(RecordBook& book, int lastDay);
const MealTimes& parOf(int day);
Medal medalOf(const Record& record, int day);

// Days in a row with a score. It stands until today has gone by, and if the date steps back.
int streakOn(int today, const std::set<int>& days);
int longestStreak(const std::set<int>& days);

}  // namespace snake
