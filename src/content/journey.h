// The Journey's levels, which are drawn in journey/, a file for each world.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "content/level_text.h"
#include "content/settings.h"

namespace snake {

struct JourneyWorld {
  std::string_view id;
  std::string_view name;
  std::string_view chineseName;
};

inline constexpr auto journeyWorlds = std::to_array<JourneyWorld>({
    {"garden", "Garden", "花园"},
    {"shore", "Shore", "海边"},
    {"castle", "Castle", "城堡"},
    {"harbour", "Harbour", "港口"},
    {"clockworks", "Clockworks", "钟表坊"},
    {"lake", "Mirror Lake", "镜湖"},
});

struct JourneyLevel : NamedLevel {
  int number = 0;         // from 1. Runs store it, so a released level never moves or changes
  std::size_t world = 0;  // in journeyWorlds

  // For the second star: par and a fifth, rounded up.
  int movesAllowed() const { return par + (par + 4) / 5; }

  // They give its size, edges and food as the goal. Its pieces are not listed as twists.
  Settings settingsAt(int speed) const;
};

std::span<const JourneyLevel> journeyLevels();

// Null if there is none with that number.
const JourneyLevel* journeyLevel(int number);

}  // namespace snake
