// Each world of the Journey has its own ground, in the themes that have colours to spare.
#pragma once

#include "view/palette.h"

namespace snake {

// For a level, or for free play. The theme must not be Theme::system.
Palette paletteFor(Theme theme, int level);

}  // namespace snake
