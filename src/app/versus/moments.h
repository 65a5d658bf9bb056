// The moments of a match that a live one and a replay both show.
#pragma once

#include <vector>

#include "app/cue.h"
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

// For what the latest step did to the match.
void addMatchCues(const Game& game, const Settings& settings, std::vector<Cue>& cues);

}  // namespace snake
