// Where the page can pin words to the picture.
#pragma once

#include <vector>

#include "app/frame.h"
#include "view/layout.h"

namespace snake {

// A place next to a snake's head, as parts of the picture's width and height.
struct Marker {
  float x = 0;
  float y = 0;
  bool isAbove = false;  // the head, as it is in the lower half
  int colour = 0;        // the snake's, as 0xRRGGBB
};

// One for each seat of a match.
std::vector<Marker> markersOf(const Frame& frame, const Layout& layout, Theme theme);

// The head, or in a match the latest crash, which a card must not cover.
bool isActionInTopHalf(const Frame& frame, const Layout& layout);

}  // namespace snake
