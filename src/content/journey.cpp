#include "content/journey.h"

#include <cassert>
#include <utility>
#include <vector>

namespace snake {
namespace {

constexpr std::array<std::string_view, journeyWorlds.size()> worldTexts{
#include "content/world_texts.inc"
};

std::vector<JourneyLevel> readJourney() {
  std::vector<JourneyLevel> journey;
  for (std::size_t world = 0; world < worldTexts.size(); ++world) {
    auto levels = readLevels(worldTexts[world]);
    assert(levels && "snake solve FILE says what is wrong");
    if (!levels) break;
    for (NamedLevel& each : *levels) {
      const int number = static_cast<int>(journey.size()) + 1;
      journey.push_back({std::move(each), number, world});
    }
  }
  return journey;
}

}  // namespace

Settings JourneyLevel::settingsAt(int speed) const {
  Settings settings = settingsOfLevel(level, speed);
  settings.level = number;
  return settings;
}

std::span<const JourneyLevel> journeyLevels() {
  static const std::vector<JourneyLevel> journey = readJourney();
  return journey;
}

const JourneyLevel* journeyLevel(int number) {
  const bool exists = number >= 1 && number <= std::ssize(journeyLevels());
  return exists ? &journeyLevels()[static_cast<std::size_t>(number - 1)] : nullptr;
}

}  // namespace snake
