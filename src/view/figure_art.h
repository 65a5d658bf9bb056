// A number in rounded strokes, which needs no font.
#pragma once

#include "view/pen.h"

namespace snake {

struct Figure {
  int number;
  bool hasPlus;
  float height;  // in cells
  Colour colour;
  Colour edge;

  float width() const;
};

void drawFigure(const Pen& pen, const Figure& figure, Vec centre);

}  // namespace snake
