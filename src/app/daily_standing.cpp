#include "app/daily_standing.h"

#include <algorithm>
#include <map>

namespace snake {
namespace {

int streakThrough(int day, const std::set<int>& days) {
  if (!days.contains(day)) return 0;
  int first = day;
  int last = day;
  while (days.contains(first - 1)) --first;
  while (days.contains(last + 1)) ++last;
  return last - first + 1;
}

}  // namespace

const MealTimes& parOf(int day) {
  // A year's medals would otherwise be played for again whenever they are listed.
  static std::map<int, MealTimes> pars;
  const auto [par, isNew] = pars.try_emplace(day);
  if (isNew) par->second = dailyPar(day);
  return par->second;
}

Medal medalOf(const Record& record, int day) {
  return record.reachedGoal ? medalFor(record.time.elapsedMs, parOf(day).back()) : Medal::none;
}

DailyResult dailyResultOf(const Record* best, int day) {
  if (best == nullptr) return {day, dailyNumber(day)};
  return {day, dailyNumber(day), shownFigures(*best), medalOf(*best, day)};
}

DailyResult dailyResult(RecordBook& book, int day) {
  const RecordBook::Records runs = book.dailyRuns(day);
  return dailyResultOf(runs.empty() ? nullptr : runs.front(), day);
}

std::vector<DailyResult> dailyWeek(RecordBook& book, int lastDay) {
  std::vector<DailyResult> week;
  for (int day = lastDay - 6; day <= lastDay; ++day) week.push_back(dailyResult(book, day));
  return week;
}

int streakOn(int today, const std::set<int>& days) {
  return std::max(
      {streakThrough(today - 1, days), streakThrough(today, days), streakThrough(today + 1, days)});
}

int longestStreak(const std::set<int>& days) {
  int longest = 0;
  for (const int day : days) {
    if (!days.contains(day - 1)) longest = std::max(longest, streakThrough(day, days));
  }
  return longest;
}

}  // namespace snake
