// The board's colours in each theme.
#pragma once

#include <array>

#include "formats/preferences.h"
#include "view/geometry.h"

namespace snake {

// For stars and crowns, which have rims.
inline constexpr Colour gold = rgb(0xffd23f);

struct Palette {
  Colour field;
  Colour checker;  // a tint, so that it shows on the ghost too
  Colour shadow;
  Colour wall, wallLight, numerals;
  Colour eye, pupil;
  Colour alarm, leaf, prize, fog;
  Colour mark;  // hints and warnings: whatever must stand out from the field
  std::array<Colour, 5> pairs;
  float leastContrast = 1;    // of a snake or a fruit against the field
  bool cutsOutMarks = false;  // a pattern is in the colour of the field
  bool isOneInk = false;

  // The nearest colour that stands out from the field. On a light one, a dark rim is enough.
  Colour legible(Colour colour, bool isRimmed = false) const;
};

// The theme must not be Theme::system.
const Palette& paletteOf(Theme theme);

}  // namespace snake
