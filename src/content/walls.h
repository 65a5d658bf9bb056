// The walls that free play is dealt among: a named maze's, or the player's own.
#pragma once

#include <vector>

#include "content/settings.h"

namespace snake {

// On the settings' ownGrid(). Food must never be out of reach, so of a player's maze only the
// largest part is left open.
std::vector<Point> wallsFor(const Settings& settings, int edition = latestEdition);

}  // namespace snake
