#include "content/maze.h"

#include <algorithm>

namespace snake {
namespace {

constexpr int even(int number) { return number & ~1; }
constexpr bool isOdd(int number) { return number % 2 != 0; }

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

// Two rooms on each side of a hall.
void layRooms(Mason& mason, const Grid& grid, int edition) {
  int partition = even(grid.width / 3);
  int door = std::max(2, grid.height / 8);
  if (edition >= fairEdition) {
    // In a narrow hall, an odd door or an odd length can leave no tour.
    const int hall = grid.width - 2 * partition - 2;
    if (hall == 2 && (isOdd(grid.height) || isOdd(door))) partition -= 2;
    if (hall <= 5 && isOdd(hall) && !isOdd(grid.height) && isOdd(door)) ++door;
  }
  const int doorpost = std::max(2, even(grid.height / 6));
  mason.four({partition, 0}, Direction::down, doorpost);
  mason.pair({partition, doorpost + door}, Direction::down, grid.height - 2 * (doorpost + door));
  mason.pair({0, (grid.height - 1) / 2}, Direction::right, partition);
}

}  // namespace

std::vector<Point> mazeWalls(const Grid& grid, Maze maze, int edition) {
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
    case Maze::rooms: layRooms(mason, grid, edition); break;
  }
  return mason.walls();
}

}  // namespace snake
