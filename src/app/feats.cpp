#include "app/feats.h"

#include <algorithm>
#include <bit>
#include <set>

#include "app/daily_standing.h"
#include "app/journey_progress.h"
#include "content/looks.h"
#include "content/start.h"
#include "formats/text.h"

namespace snake {
namespace {

constexpr int shortestSprint = 25;
constexpr int foodToKnowATwist = 15;
constexpr int fastSpeed = 100;

struct Totals {
  int mostFood = 0;
  int mostWhenFast = 0;
  int sprints = 0;
  int dailiesFinished = 0;
  int boardsFilled = 0;
  TwistSet twistsKnown = 0;
  std::set<int> dailyDays;

  void add(const Record& record) {
    const Settings& settings = record.deal.settings;
    if (settings.level != freePlay || settings.drawing) return;  // anyone can draw an easy board
    const int food = record.length - startLength(settings.start);
    mostFood = std::max(mostFood, food);
    if (Range{intervalRangeMs.lowest, fastSpeed}.contains(settings.speed))
      mostWhenFast = std::max(mostWhenFast, food);
    if (food >= foodToKnowATwist) twistsKnown |= settings.twists;
    // Counting a maze's walls takes a while, and few snakes come near to filling one.
    if (2 * record.length > settings.grid().cellCount() && food >= largestGoal(settings))
      ++boardsFilled;

    const int day = dailyDayOf(record.deal, record.day);
    if (day != 0) dailyDays.insert(day);
    if (record.reachedGoal && settings.goal >= shortestSprint)
      ++(day != 0 ? dailiesFinished : sprints);
  }
};

Feat feat(Pattern pattern, int have, int need) {
  return {"pattern", nameOf(pattern, patternNames), std::min(have, need), need};
}

Feat feat(Fruit fruit, int have, int need) {
  return {"fruit", nameOf(fruit, fruitNames), std::min(have, need), need};
}

}  // namespace

std::vector<Feat> featsIn(std::span<const Record* const> records) {
  Totals totals;
  for (const Record* record : records) totals.add(*record);
  const int streak = longestStreak(totals.dailyDays);
  const int stars = JourneyProgress(records).stars();
  return {feat(Pattern::stripes, totals.mostFood, 10),
          feat(Pattern::diamonds, stars, 90),
          feat(Pattern::chevrons, totals.sprints, 1),
          feat(Pattern::hearts, streak, 3),
          feat(Pattern::stars, stars, 45),
          feat(Pattern::rainbow, totals.boardsFilled, 1),
          feat(Fruit::cherry, totals.dailiesFinished, 1),
          feat(Fruit::orange, totals.mostFood, 25),
          feat(Fruit::grapes, std::popcount(totals.twistsKnown), 3),
          feat(Fruit::melon, stars, 12),
          feat(Fruit::peach, totals.mostWhenFast, 20),
          feat(Fruit::pineapple, streak, 7)};
}

std::vector<Feat> featsEarnedBy(RunId id, std::vector<const Record*> records) {
  std::vector<Feat> feats = featsIn(records);
  std::erase_if(records, [&](const Record* record) { return record->runId == id; });
  const std::vector<Feat> without = featsIn(records);
  std::erase_if(feats, [&](const Feat& each) {
    return !each.isEarned() || std::ranges::count(without, each) > 0;
  });
  return feats;
}

}  // namespace snake
