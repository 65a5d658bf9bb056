#include "core/start.h"

#include <utility>

namespace snake {
namespace {

constexpr int clearCellsAhead = 3;

struct Pose {
  Point head;
  Direction heading;
  int length;
};

Pose randomPose(const Grid& grid, Direction heading, int length, Random& random) {
  const Point forward = offsetOf(heading);
  const auto coordinate = [&](int side, int step) {
    if (step == 0) return random.below(side);
    const int fromBehind = random.between(length - 1, side - 1 - clearCellsAhead);
    return step > 0 ? fromBehind : side - 1 - fromBehind;
  };
  return {{coordinate(grid.width, forward.x), coordinate(grid.height, forward.y)}, heading, length};
}

Pose wantedPose(const Grid& grid, Start start, Random random) {
  using enum Direction;
  switch (start) {
    case Start::centre: return {{grid.width / 2, grid.height / 2}, right, 2};
    case Start::random: return randomPose(grid, right, 3, random);
    case Start::corner: return {{2, 0}, right, 3};
    case Start::anywhere: return randomPose(grid, turned(up, random.below(4)), 3, random);
    case Start::bottom: return {{grid.width - 4, grid.height - 3}, up, 3};
    case Start::single: return randomPose(grid, right, 1, random);
  }
  std::unreachable();
}

bool isClear(const Board& board, const Pose& pose) {
  for (int ahead = 1 - pose.length; ahead <= clearCellsAhead; ++ahead) {
    if (board.at(pose.head + offsetOf(pose.heading) * ahead) != Tile::free) return false;
  }
  return true;
}

Pose nearestClearPose(const Board& board, const Pose& wanted) {
  const Grid& grid = board.grid();
  Pose nearest = wanted;
  int leastDistance = grid.cellCount();
  for (int index = 0; index < grid.cellCount(); ++index) {
    const Pose pose{grid.cellAt(index), wanted.heading, wanted.length};
    const int distance = grid.distance(wanted.head, pose.head);
    if (distance < leastDistance && isClear(board, pose)) {
      nearest = pose;
      leastDistance = distance;
    }
  }
  return nearest;
}

}  // namespace

void placeSnake(Board& board, Start start, std::uint32_t seed) {
  Pose pose = wantedPose(board.grid(), start, Random(seed, 's'));
  if (!board.walls().empty()) pose = nearestClearPose(board, pose);
  for (int behind = pose.length - 1; behind >= 0; --behind) {
    board.pushHead(pose.head - offsetOf(pose.heading) * behind, pose.heading);
  }
}

}  // namespace snake
