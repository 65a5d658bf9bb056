// The colours that a look gives its fruit in a theme.
#pragma once

#include "content/looks.h"
#include "view/palette.h"

namespace snake {

struct Harvest {
  Fruit fruit{};
  Colour flesh;
  Colour flat;  // the same, for whatever has no rim
};

// A fruit that would match the snake comes in another variety: a red snake eats green apples.
Harvest harvestOf(const Look& look, const Palette& palette, bool isRimmed);

}  // namespace snake
