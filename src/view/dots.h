// Small pictures for a blocky pen, written as rows in which each # is a dot.
#pragma once

#include <span>
#include <string_view>

#include "view/pen.h"

namespace snake {

// The picture is square, and begins at that column of the rows. Its top is turned towards `up`.
struct Dots {
  std::span<const std::string_view> rows;
  std::size_t firstColumn = 0;
  Vec up{0, -1};
};

// Of several pictures that stand side by side, with a space between each and the next.
Dots nthOf(std::span<const std::string_view> rows, std::size_t number);

void drawDots(const Pen& pen, const Dots& dots, Vec centre, float width, Colour colour);

}  // namespace snake
