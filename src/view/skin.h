// The colours that a look gives a snake in a theme.
#pragma once

#include <array>

#include "board/board.h"
#include "content/looks.h"
#include "view/palette.h"

namespace snake {

struct Skin {
  std::array<Colour, 7> stops{};  // evenly from head to tail
  Pattern pattern{};
  Colour marks;

  Colour head() const { return stops.front(); }
  // From 0 at the head to 1.
  Colour colourAt(float along) const;
};

Skin skinOf(const Look& look, const Palette& palette, bool isRimmed);

// Round the rainbow, once for each whole number.
Colour rainbowAt(float turns);

// The first seat has the player's look, and the others differ from it in both hue and pattern.
Look lookOfSeat(const Look& player, Seat seat);

}  // namespace snake
