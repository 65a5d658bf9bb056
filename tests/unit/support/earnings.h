// What a player has earned, noted as it happens, to be compared with what a later visit finds.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "support/tab.h"

namespace snake::test {

class Earnings {
 public:
  void noteRun(const Session& session) {
    const Record figures = figuresOf(session.run(), session.game());
    const Settings& settings = figures.deal.settings;
    if (!earnsRecord(session.run(), figures) || session.isVersus()) return;
    if (settings.level != freePlay) {
      stars_[settings.level] = stars_[settings.level] | starsOf(figures);
    } else {
      bests_[settings] = std::max(bests_[settings], figures.score);
    }
  }

  void noteLevels(LevelShelf& shelf) {
    for (const KeptLevel& kept : shelf.all()) drawings_.insert(encodeSketch(kept.level.sketch));
  }

  void checkNoneLostOrDoubled(App& visit) const {
    checkRecords(visit);
    checkStars(visit);
    checkLevels(visit.levels());
  }

  std::size_t bests() const { return bests_.size(); }
  std::size_t levelsFinished() const { return stars_.size(); }
  std::size_t levelsKept() const { return drawings_.size(); }

 private:
  void checkRecords(App& visit) const {
    std::map<Settings, int> kept;
    std::set<RunId> ids;
    for (const Record* record : visit.records().everything()) {
      kept[record->deal.settings] = std::max(kept[record->deal.settings], record->score);
      CHECK(ids.insert(record->runId).second);
    }
    for (const auto& [settings, score] : bests_) CHECK(kept[settings] >= score);
  }

  void checkStars(App& visit) const {
    const JourneyProgress progress(visit.records().everything());
    std::map<int, Stars> kept;
    for (const auto& [level, stars] : progress.levels()) {
      if (stars.count() > 0) kept[level->number] = stars;
    }
    CHECK(kept == stars_);
  }

  void checkLevels(LevelShelf& shelf) const {
    std::set<std::string> kept;
    std::set<std::pair<std::string, std::string>> named;
    for (const auto& [id, level] : shelf.all()) {
      kept.insert(encodeSketch(level.sketch));
      CHECK(named.emplace(encodeSketch(level.sketch), level.name).second);
    }
    CHECK(std::ranges::includes(kept, drawings_));
  }

  std::map<Settings, int> bests_;
  std::map<int, Stars> stars_;
  std::set<std::string> drawings_;
};

}  // namespace snake::test
