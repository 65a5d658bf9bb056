// How far the player has got on the Journey. Stars are worked out from the runs that are kept.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "replay/stars.h"

namespace snake {

struct LevelProgress {
  const JourneyLevel* level = nullptr;
  Stars stars{};

  bool operator==(const LevelProgress&) const = default;
};

class JourneyProgress {
 public:
  // Records of other games are passed over.
  explicit JourneyProgress(std::span<const Record* const> records = {});

  const std::vector<LevelProgress>& levels() const { return levels_; }
  const LevelProgress& of(int number) const {
    return levels_.at(static_cast<std::size_t>(number - 1));
  }
  int stars() const { return stars_; }
  // The first level that is unfinished or, failing that, the first with a star still to earn.
  int suggested() const { return suggested_; }

 private:
  std::vector<LevelProgress> levels_;
  int stars_ = 0;
  int suggested_ = 0;
};

}  // namespace snake
