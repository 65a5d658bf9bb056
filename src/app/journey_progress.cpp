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
  for (const LevelProgress& each : levels_) stars_ += each.stars.count();
  const auto urgency = [](const LevelProgress& each) {
    return std::pair{each.stars.finished, each.stars.count() == 3};
  };
  suggested_ = std::ranges::min(levels_, {}, urgency).level->number;
}

}  // namespace snake
