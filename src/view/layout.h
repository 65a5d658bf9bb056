// Fitting the board to the screen, with a whole number of pixels to a cell.
#pragma once

#include "board/grid.h"
#include "view/geometry.h"

namespace snake {

// The room that the page has for the board.
struct Stage {
  float width = 0;  // in CSS pixels
  float height = 0;
  float pixelRatio = 1;
  bool isPortrait = false;  // the whole window, that is
};

struct Layout {
  int columns = 1;  // as drawn
  int rows = 1;
  bool isTurned = false;  // a quarter, clockwise
  int cellPx = 1;
  int marginPx = 0;
  float pixelRatio = 1;
  // Of a board that is zoomed in: how much is off the canvas, and how much of that is before it.
  Point hiddenPx{};
  Point scrollPx{};

  bool operator==(const Layout&) const = default;

  int widthPx() const { return columns * cellPx + 2 * marginPx - hiddenPx.x; }
  int heightPx() const { return rows * cellPx + 2 * marginPx - hiddenPx.y; }
  // Of the field, on the canvas.
  Vec originPx() const { return Vec::of(Point{marginPx, marginPx} - scrollPx); }
  Box shownCells() const {
    const Vec first = originPx() * -ratio(1, cellPx);
    return {first, first + Vec::of({widthPx(), heightPx()}) * ratio(1, cellPx)};
  }
  // Or whatever stands in it.
  bool shows(Point cell) const {
    const Point place = cell * cellPx + Point{marginPx, marginPx} - scrollPx;
    return hiddenPx == Point{} || (place.x > -2 * cellPx && place.x < widthPx() + cellPx &&
                                   place.y > -2 * cellPx && place.y < heightPx() + cellPx);
  }

  // Pictures are drawn in cells, upright on the screen, from the top left of the field.
  Vec size() const { return Vec::of({columns, rows}); }
  Vec centreOf(Point cell) const {
    return Vec::of(isTurned ? Point{columns - 1 - cell.y, cell.x} : cell) + Vec{0.5F, 0.5F};
  }
  Vec along(Point offset) const {
    return isTurned ? Vec::of(offset).toTheRight() : Vec::of(offset);
  }
  Vec along(Direction direction) const { return along(offsetOf(direction)); }

  Direction onBoard(Direction onScreen) const { return turned(onScreen, isTurned ? -1 : 0); }
};

Layout fitBoard(const Grid& grid, const Stage& stage, bool showsNumbers);

}  // namespace snake
