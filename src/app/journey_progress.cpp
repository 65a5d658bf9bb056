#include "app/journey_progress.h"

#include <algorithm>

namespace snake {

JourneyProgress::JourneyProgress(std::span<const Record* const> records) {
  for (const JourneyLevel& level : journeyLevels()) levels_.push_back({&level});
  for (const Record* record : records) {
    if (record->deal.settings.level == freePlay) continue;
    Stars& stars = levels_.at(static_cast<std::size_t>(record->deal.settings.level - 1)).stars;
    stars = stars | starsOf(*record);
  }
}

int JourneyProgress::stars() const {
  int count = 0;
  for (const LevelProgress& each : levels_) count += each.stars.count();
  return count;
}

int JourneyProgress::suggested() const {
  const auto urgency = [](const LevelProgress& each) {
    return std::pair{each.stars.finished, each.stars.count() == 3};
  };
  return std::ranges::min(levels_, {}, urgency).level->number;
}

}  // namespace snake
