#include "content/maze.h"

#include <algorithm>

namespace snake {
namespace {

constexpr int even(int number) { return number & ~1; }

// A snake alternates between the colours of a chessboard, so it can only fill a board that has
// about as many of each. Every wall therefore has an even number of cells.
class Mason {
 public:
  explicit Mason(const Grid& grid) : grid_(grid) {}

  const std::vector<Point>& walls() const { return walls_; }

  void line(Point from, Direction direction, int length) {
    for (int laid = 0; laid < even(length); ++laid)
      walls_.push_back(from + offsetOf(direction) * laid);
  }

  // The line, and its twin half a turn round the centre.
  void pair(Point from, Direction direction, int length) {
    line(from, direction, length);
    line(farCorner() - from, opposite(direction), length);
  }

  // The line, mirrored into every quarter of the board.
  void four(Point from, Direction direction, int length) {
    const bool sideways = offsetOf(direction).x != 0;
    pair(from, direction, length);
    pair({farCorner().x - from.x, from.y}, sideways ? opposite(direction) : direction, length);
  }

 private:
  Point farCorner() const { return {grid_.width - 1, grid_.height - 1}; }

  Grid grid_;
  std::vector<Point> walls_;
};

}  // namespace

std::vector<Point> mazeWalls(const Grid& grid, Maze maze) {
  using enum Direction;
  const int width = grid.width;
  const int height = grid.height;
  const Point inset{width / 5, height / 5};
  Mason mason(grid);

  switch (maze) {
    case Maze::none: break;
    case Maze::box:
      mason.four(inset, right, std::max(2, width * 9 / 20 - inset.x + 1));
      if (height >= 12) mason.four({inset.x, inset.y + 1}, down, std::max(2, height / 5));
      break;
    case Maze::tunnel: mason.pair({inset.x, height / 3}, right, width - 2 * inset.x); break;
    case Maze::mill:
      mason.pair({width * 2 / 3, 0}, down, height * 2 / 5);
      mason.pair({0, height / 3}, right, width * 2 / 5);
      break;
    case Maze::rails:
      for (int x = inset.x; 2 * x + 3 < width; x += std::max(3, width / 8)) {
        const int length = even(height / 3);
        mason.four({x, (height - 1) / 2 - length}, down, length);
      }
      break;
    case Maze::rooms: {
      const int partition = even(width / 3);
      const int doorpost = std::max(2, even(height / 6));
      const int doorEnd = doorpost + std::max(2, height / 8);
      mason.four({partition, 0}, down, doorpost);
      mason.pair({partition, doorEnd}, down, height - 2 * doorEnd);
      mason.pair({0, (height - 1) / 2}, right, partition);
      break;
    }
  }
  return mason.walls();
}

}  // namespace snake
