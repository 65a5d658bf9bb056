// Zooming in on part of a board, so that a finger can hit one cell of a large one.
#pragma once

#include "view/layout.h"

namespace snake {

// Places on the stage are in CSS pixels from its middle. `whole` is the layout that shows all.
class Camera {
 public:
  Layout layout(const Layout& whole, const Stage& stage) const;
  // It may be beyond the board.
  Point cellAt(Vec place, const Layout& whole, const Stage& stage) const;

  // What was under one place goes to the other, and grows by the factor.
  void pinch(Vec from, Vec to, float factor, const Layout& whole, const Stage& stage);
  // Close enough for a finger, round that cell; or else back to the whole board.
  void toggle(Point cell, const Layout& whole, const Stage& stage);
  // Scrolls as little as it must.
  void reveal(Point cell, const Layout& whole, const Stage& stage);

 private:
  float cellPxIn(const Layout& whole) const;

  Point size_;           // of the board that it was aimed at. Any other is shown whole
  float cellWidth_ = 0;  // in CSS pixels
  Vec middle_;           // in cells
};

}  // namespace snake
