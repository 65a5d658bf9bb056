// The board's colours in each theme.
#pragma once

#include <array>

#include "formats/preferences.h"
#include "view/geometry.h"

namespace snake {

struct Palette {
  Colour field, checker, shadow;
  Colour wall, wallLight, numerals;
  Colour head, tail, spots, eye, pupil;
  Colour food, leaf, prize, ghost, fog;
  Colour mark;  // hints, warnings and the crash: whatever must stand out from the field
  std::array<Colour, 5> pairs;
};

// The theme must not be Theme::system.
const Palette& paletteOf(Theme theme);

}  // namespace snake
