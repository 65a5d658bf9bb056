// The moments of a match that a live one and a replay both show.
#pragma once

#include "content/deal.h"

namespace snake {

// A snake that is out is still seen for this long, while the others play on.
inline constexpr int fallenLingerMs = 1200;

inline int msSince(const Death& death, const Game& game) {
  return (game.steps() - death.step) * game.intervalMs();
}

// Every person is out and has seen why, and only rivals are left to finish the round.
bool isLeftToRivals(const Game& game, const Settings& settings);

bool hasPersonWon(const Game& game, const Settings& settings);

}  // namespace snake
