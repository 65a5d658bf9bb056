// The snake's body: a ring of segments that moves, grows and reverses in constant time.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "board/grid.h"

namespace snake {

// A segment knows its two sides because its neighbours may be across an edge or a portal.
struct Segment {
  Point cell;
  Direction front = Direction::right;
  Direction back = Direction::left;
};

class Snake {
 public:
  Snake() = default;
  explicit Snake(int capacity) : ring_(static_cast<std::size_t>(capacity)), capacity_(capacity) {}

  int length() const { return length_; }
  Point head() const { return cell(0); }
  Point tail() const { return cell(length_ - 1); }
  Direction heading() const { return heading_; }

  // Counted from the head.
  Point cell(int index) const { return {stored(index).x, stored(index).y}; }
  Segment segment(int index) const { return segmentOf(stored(index)); }
  // The latest cell that the tail left.
  Segment vacated() const { return segmentOf(vacated_); }

  void face(Direction direction) {
    heading_ = direction;
    ring_[slotOf(0)].sides[frontSide_] = direction;
  }

  void pushHead(Point cell, Direction direction) {
    assert(length_ < capacity_);
    face(direction);
    headSlot_ = static_cast<int>(slotOf(-1));
    ++length_;
    Stored& head = ring_[slotOf(0)];
    head.x = static_cast<std::uint8_t>(cell.x);
    head.y = static_cast<std::uint8_t>(cell.y);
    head.sides[frontSide_] = direction;
    head.sides[1 - frontSide_] = opposite(direction);
  }

  void popTail() {
    assert(length_ > 0);
    vacated_ = stored(--length_);
  }

  void popHead() {
    assert(length_ > 0);
    headSlot_ = static_cast<int>(slotOf(1));
    --length_;
  }

  // The tail becomes the head, facing away from the body.
  void reverse() {
    headSlot_ = static_cast<int>(slotOf(length_ - 1));
    frontSide_ = 1 - frontSide_;
    heading_ = opposite(segment(0).back);
  }

 private:
  struct Stored {
    std::uint8_t x = 0;
    std::uint8_t y = 0;
    std::array<Direction, 2> sides{};
  };

  std::size_t slotOf(int index) const {
    int slot = frontSide_ == 0 ? headSlot_ + index : headSlot_ - index;
    if (slot >= capacity_) slot -= capacity_;
    if (slot < 0) slot += capacity_;
    return static_cast<std::size_t>(slot);
  }

  const Stored& stored(int index) const { return ring_[slotOf(index)]; }

  Segment segmentOf(const Stored& kept) const {
    return {{kept.x, kept.y}, kept.sides[frontSide_], kept.sides[1 - frontSide_]};
  }

  std::vector<Stored> ring_;
  Stored vacated_;
  int capacity_ = 0;
  int headSlot_ = 0;
  int length_ = 0;
  std::size_t frontSide_ = 0;
  Direction heading_ = Direction::right;
};

}  // namespace snake
