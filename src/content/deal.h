// All that decides a game before its first step.
#pragma once

#include <cstdint>

#include "content/settings.h"
#include "rules/game.h"

namespace snake {

// The oldest edition that plays these settings as today's does. Older pages can open more that way.
int editionFor(const Settings& settings);

struct Deal {
  Settings settings;
  std::uint32_t seed = 0;
  int edition = editionFor(settings);

  bool operator==(const Deal&) const = default;
};

// The settings must be playable.
Level levelOf(const Deal& deal);
Game gameOf(const Deal& deal);

// To be looked at and not played, since the sketch may have no snake.
Game stillOf(const Sketch& sketch);

}  // namespace snake
