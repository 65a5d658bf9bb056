// The line that a snake lies along, between steps too.
#pragma once

#include <cstdint>

#include "view/scene.h"

namespace snake {

// A place on it is a number: 0 is the middle of the head's cell, 1 of the next segment's, and so on
// to the cell that the tail has just left. Each cell holds the places within a half of its own.
class Spine {
 public:
  enum class Joint : std::uint8_t { plain, wrapped, jump };

  struct Spot {
    Vec centre;
    Vec forward;  // a unit vector
  };

  explicit Spine(const Scene& scene)
      : grid_(scene.board().grid()),
        snake_(scene.snake()),
        layout_(scene.layout),
        length_(snake_.length()),
        front_(scene.headLag()),
        back_(std::max(front_, static_cast<float>(length_ - 1) + scene.tailLag())),
        isCurved_(!scene.pen.isBlocky()) {}

  float front() const { return front_; }
  float back() const { return back_; }
  // From 0 at the head towards 1, which a short snake does not reach.
  float along(float place) const { return (place - front_) / std::max(6.F, back_ - front_); }

  Segment segment(int index) const {
    return index < length_ ? snake_.segment(index) : snake_.vacated();
  }

  static int indexAt(float place) { return static_cast<int>(std::ceil(place - 0.5F)); }

  static bool isStraight(const Segment& segment) { return segment.front == opposite(segment.back); }

  // Between that segment and the next newer one.
  Joint jointBefore(int index) const {
    const Segment newer = segment(index - 1);
    const Segment older = segment(index);
    if (newer.back != opposite(older.front)) return Joint::jump;
    if (older.cell + offsetOf(older.front) == newer.cell) return Joint::plain;
    return grid_.next(older.cell, older.front) == newer.cell ? Joint::wrapped : Joint::jump;
  }

  // By square corners from that segment's cell, and on beyond it.
  Vec squarelyFrom(int index, float place) const {
    const Segment from = segment(index);
    const float behind = place - static_cast<float>(index);
    return layout_.centreOf(from.cell) +
           layout_.along(behind > 0 ? from.back : from.front) * std::abs(behind);
  }

  // In that segment's cell. Across an edge or a jump, two segments give two answers.
  Spot at(int index, float place) const {
    const Segment own = segment(index);
    const Vec front = layout_.along(own.front);
    const Vec back = layout_.along(own.back);
    const float behind = place - static_cast<float>(index);
    if (!isCurved_ || index == 0 || isStraight(own) || own.front == own.back)
      return {squarelyFrom(index, place), behind >= 0 || own.front == own.back ? back * -1 : front};
    const float angle = (0.5F - behind) * fullTurn / 4;
    const Vec pivot = layout_.centreOf(own.cell) + (front + back) * 0.5F;
    return {pivot - (front * std::cos(angle) + back * std::sin(angle)) * 0.5F,
            front * std::sin(angle) - back * std::cos(angle)};
  }

  Spot at(float place) const { return at(indexAt(place), place); }

 private:
  const Grid& grid_;
  const Snake& snake_;
  const Layout& layout_;
  int length_;
  float front_;
  float back_;
  bool isCurved_;
};

}  // namespace snake
