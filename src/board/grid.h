// Cells, directions and the shape of the board.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace snake {

// Clockwise, so that turning is addition.
enum class Direction : std::uint8_t { up, right, down, left };

inline constexpr std::array allDirections{Direction::up, Direction::right, Direction::down,
                                          Direction::left};
inline constexpr std::array<std::string_view, 4> directionNames{"up", "right", "down", "left"};

constexpr Direction turned(Direction direction, int quartersClockwise) {
  return static_cast<Direction>((static_cast<int>(direction) + quartersClockwise) & 3);
}

constexpr Direction opposite(Direction direction) { return turned(direction, 2); }

// With left and right swapped.
constexpr Direction reflected(Direction direction) {
  return turned(Direction::up, -static_cast<int>(direction));
}

// From the top left.
struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(int factor) const { return {x * factor, y * factor}; }
};

inline constexpr std::array<Point, 4> directionOffsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr Point offsetOf(Direction direction) {
  return directionOffsets[static_cast<std::size_t>(direction)];
}

struct Grid {
  int width = 0;
  int height = 0;
  bool wraps = false;

  bool operator==(const Grid&) const = default;

  constexpr int cellCount() const { return width * height; }
  constexpr int indexOf(Point cell) const { return cell.y * width + cell.x; }
  constexpr Point cellAt(int index) const { return {index % width, index / width}; }

  constexpr bool contains(Point cell) const {
    // Unsigned, a negative number is too large.
    return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width) &&
           static_cast<unsigned>(cell.y) < static_cast<unsigned>(height);
  }

  // Past a walled edge the result lies outside the grid.
  constexpr Point shifted(Point cell, Point offset) const {
    const Point moved = cell + offset;
    if (!wraps || contains(moved)) return moved;
    return {(moved.x + width) % width, (moved.y + height) % height};
  }

  constexpr Point next(Point cell, Direction direction) const {
    return shifted(cell, offsetOf(direction));
  }

  // The shortest way between two cells, through the edges if they wrap.
  constexpr Point offsetBetween(Point from, Point to) const {
    const auto shortest = [this](int gap, int side) {
      if (!wraps) return gap;
      if (2 * gap > side) return gap - side;
      return 2 * gap < -side ? gap + side : gap;
    };
    return {shortest(to.x - from.x, width), shortest(to.y - from.y, height)};
  }

  // In steps, on an empty board.
  int distance(Point from, Point to) const {
    const Point offset = offsetBetween(from, to);
    return std::abs(offset.x) + std::abs(offset.y);
  }
};

}  // namespace snake
