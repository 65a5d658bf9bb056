#include "app/edit/stroke.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "app/edit/snake_placing.h"

namespace snake {
namespace {

// The letters for each way that the piece can face; or none.
std::string_view facingsOf(char piece) {
  if (letter::arrows.contains(piece)) return letter::arrows;
  return letter::shells.contains(piece) ? letter::shells : "";
}

char imageOf(char piece, bool swapsSides, bool swapsEnds) {
  const std::string_view facings = facingsOf(piece);
  if (facings.empty()) return piece;
  Direction way = allDirections[facings.find(piece)];
  if (swapsSides) way = reflected(way);
  if (swapsEnds) way = opposite(reflected(way));
  return facings[std::to_underlying(way)];
}

// The next step on a straight line, given the whole of it and how much is left.
Direction wayAlong(Point whole, Point left) {
  const bool isLevel =
      left.y == 0 || (left.x != 0 && (2 * std::abs(left.x) - 1) * std::abs(whole.y) >=
                                         (2 * std::abs(left.y) - 1) * std::abs(whole.x));
  if (isLevel) return left.x > 0 ? Direction::right : Direction::left;
  return left.y > 0 ? Direction::down : Direction::up;
}

}  // namespace

Stroke::Stroke(const Sketch& before, Point from, char brush, Symmetry symmetry)
    : before_(before), result_(before), from_(from), at_(from), brush_(brush), symmetry_(symmetry) {
  const std::string_view facings = facingsOf(brush);
  if (const std::size_t way = facings.find(before.at(from)); way != std::string_view::npos) {
    brush_ = facings[(way + 1) % facings.size()];
  } else {
    rubsOut_ = before.at(from) == brush && !letter::heads.contains(brush);
  }
  dab(from);
  keepIfSound(before);
}

void Stroke::extendTo(Point cell) {
  Sketch lastSound = result_;
  for (const Point whole = cell - at_; at_ != cell;) {
    const Direction way = wayAlong(whole, cell - at_);
    // Arrows point the way that they are drawn.
    if (letter::arrows.contains(brush_)) {
      brush_ = letter::arrows[std::to_underlying(way)];
      dab(at_);
    }
    at_ = at_ + offsetOf(way);
    dab(at_);
  }
  keepIfSound(std::move(lastSound));
}

void Stroke::dab(Point cell) {
  const bool isUnique =
      letter::heads.contains(brush_) || brush_ == letter::twin || brush_ == letter::burrow;
  if (rubsOut_ || !isUnique) {
    paint(cell, brush_);
    return;
  }
  // There is only one, so it follows the pointer and leaves no trail.
  result_ = before_;
  if (brush_ == letter::burrow) {
    std::ranges::replace(result_.letters, letter::burrow, letter::floor);
    result_.put(cell, letter::burrow);
  } else {
    brush_ == letter::twin ? placeTwin(result_, cell) : placeSnake(result_, from_, cell);
  }
}

void Stroke::paint(Point cell, char piece) {
  const Grid& grid = result_.grid;
  // The cell itself comes last, since on an axis it is its own image.
  for (const bool swapsSides : {true, false}) {
    for (const bool swapsEnds : {true, false}) {
      if (!hasImage(symmetry_, swapsSides, swapsEnds)) continue;
      const Point image{swapsSides ? grid.width - 1 - cell.x : cell.x,
                        swapsEnds ? grid.height - 1 - cell.y : cell.y};
      if (!rubsOut_) {
        result_.put(image, imageOf(piece, swapsSides, swapsEnds));
      } else if (result_.at(image) == piece) {
        result_.put(image, letter::floor);
      }
    }
  }
}

void Stroke::keepIfSound(Sketch lastSound) {
  rubOutStrayBody(result_);
  const std::optional<Flaw> flaw = flawIn(result_);
  if (!flaw || flaw->cause == LevelError::Cause::noHead) return;
  refusal_ = flaw->cause;
  result_ = std::move(lastSound);
}

Sketch resized(const Sketch& sketch, const Grid& grid) {
  Sketch result{grid};
  for (int index = 0; index < grid.cellCount(); ++index) {
    const Point cell = grid.cellAt(index);
    if (sketch.grid.contains(cell)) result.put(cell, sketch.at(cell));
  }
  rubOutStrayBody(result);
  return result;
}

}  // namespace snake
