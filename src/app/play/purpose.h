// What a run is for, which decides the board that Restart deals.
#pragma once

#include <memory>
#include <variant>

#include "app/play/ghost.h"

namespace snake {

struct Free {};
struct Daily {};
struct Journey {
  int level;
};
struct Drawn {
  Drawing drawing;  // a player's level, or a maze that is only being tried
};
struct Versus {};
struct Race {
  std::shared_ptr<Ghost> ghost;  // every rematch has the same one
};

using Purpose = std::variant<Free, Daily, Journey, Drawn, Versus, Race>;

// For a run that comes back with no ghost.
inline Purpose purposeOf(const Deal& deal, int day) {
  if (deal.settings.isVersus()) return Versus{};
  if (deal.settings.level != freePlay) return Journey{deal.settings.level};
  if (deal.settings.drawing.isLevel()) return Drawn{deal.settings.drawing};
  return dailyDayOf(deal, day) != 0 ? Purpose(Daily{}) : Free{};
}

}  // namespace snake
