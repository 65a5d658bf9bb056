// The line that a snake lies along, between steps too.
#pragma once

#include <cstdint>

#include "view/scene.h"

namespace snake {

// A place on it is a number: 0 is the middle of the head's cell, 1 of the next segment's, and so on
// to the cell that the tail has just left.
class Spine {
 public:
  enum class Joint : std::uint8_t { plain, wrapped, jump };

  explicit Spine(const Scene& scene)
      : grid_(scene.board().grid()),
        snake_(scene.snake()),
        layout_(scene.layout),
        length_(snake_.length()),
        front_(scene.headLag()),
        back_(std::max(front_, static_cast<float>(length_ - 1) + scene.tailLag())) {}

  float front() const { return front_; }
  float back() const { return back_; }

  Segment segment(int index) const {
    return index < length_ ? snake_.segment(index) : snake_.vacated();
  }

  Joint jointBetween(const Segment& newer, const Segment& older) const {
    if (newer.back != opposite(older.front)) return Joint::jump;
    if (older.cell + offsetOf(older.front) == newer.cell) return Joint::plain;
    return grid_.next(older.cell, older.front) == newer.cell ? Joint::wrapped : Joint::jump;
  }

  // As reached from that segment. Across an edge or a jump, two segments give two answers.
  Vec positionFrom(int index, float place) const {
    const Segment from = segment(index);
    const float behind = place - static_cast<float>(index);
    return layout_.centreOf(from.cell) +
           layout_.along(behind > 0 ? from.back : from.front) * std::abs(behind);
  }

  Vec positionAt(float place) const {
    return positionFrom(static_cast<int>(std::floor(place + 0.5F)), place);
  }

 private:
  const Grid& grid_;
  const Snake& snake_;
  const Layout& layout_;
  int length_;
  float front_;
  float back_;
};

}  // namespace snake
