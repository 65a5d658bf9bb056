// The cues for what the latest step did.
#pragma once

#include <vector>

#include "app/cue.h"
#include "content/deal.h"

namespace snake {

// Meals, prizes and whatever the twists did.
void addEventCues(const Game& game, const Settings& settings, double delayMs,
                  std::vector<Cue>& cues);
// A crash or a win, or a turn in a match's fortunes.
void addOutcomeCues(const Game& game, const Settings& settings, std::vector<Cue>& cues);

}  // namespace snake
