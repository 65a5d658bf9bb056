#include "app/sharing.h"

namespace snake {
namespace {

Signature ownSignature(const App& app) { return {app.preferences().name, app.preferences().look}; }

const Signature* senderOfShown(const App& app) {
  const Watching* watching = app.watching();
  return watching != nullptr && watching->ghost().sender ? &*watching->ghost().sender : nullptr;
}

std::vector<Medal> legsOf(const Run& run, int day) {
  const MealTimes meals = mealTimesOf(run);
  const MealTimes& par = parOf(day);
  const auto leg = static_cast<std::size_t>(foodPerLeg(dailyGoal));
  const auto legMs = [&](const MealTimes& times, std::size_t food) {
    return times[food - 1] - (food > leg ? times[food - leg - 1] : 0);
  };
  std::vector<Medal> legs;
  for (std::size_t food = leg; food <= par.size(); food += leg)
    legs.push_back(food <= meals.size() ? medalFor(legMs(meals, food), legMs(par, food))
                                        : Medal::none);
  return legs;
}

const Record* bestOfShownDaily(App& app) {
  const Attempt& attempt = app.playing().attempt();
  if (app.watching() != nullptr || !std::holds_alternative<Daily>(attempt.purpose()))
    return nullptr;
  const RecordBook::Records runs = app.records().dailyRuns(attempt.dailyDay());
  return runs.empty() ? nullptr : runs.front();
}

}  // namespace

std::string shownCode(const App& app) {
  const Signature* sender = senderOfShown(app);
  return encodeRun(app.shown().run(), sender != nullptr ? *sender : ownSignature(app));
}

Share shareOf(App& app, std::string_view recordId) {
  const Record* record =
      recordId.empty() ? bestOfShownDaily(app) : app.records().withCode(recordId);
  if (record == nullptr) {
    const Watching* watching = app.watching();
    const Record figures = watching != nullptr ? watching->ghost().result
                                               : figuresOf(app.shown().run(), app.shown().game());
    return {shownCode(app), shownFigures(figures), senderOfShown(app) == nullptr};
  }
  const Run run = decodeRun(record->runCode).value();
  Share share{encodeRun(run, ownSignature(app)), shownFigures(*record)};
  if (const int day = dailyDayOf(record->deal, record->day))
    share.daily = DailyShare{dailyResultOf(record, day), streakOn(day, app.records().dailyDays()),
                             legsOf(run, day)};
  return share;
}

}  // namespace snake
