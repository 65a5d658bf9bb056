#include "content/start.h"

#include <utility>

#include "board/board.h"
#include "rules/random.h"

namespace snake {
namespace {

constexpr int clearCellsAhead = 3;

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
  const int length = startLength(start);
  switch (start) {
    case Start::centre: return {{grid.width / 2, grid.height / 2}, right, length};
    case Start::random: return randomPose(grid, right, length, random);
    case Start::corner: return {{2, 0}, right, length};
    case Start::anywhere: return randomPose(grid, turned(up, random.below(4)), length, random);
    case Start::bottom: return {{grid.width - 4, grid.height - 3}, up, length};
    case Start::single: return randomPose(grid, right, length, random);
  }
  std::unreachable();
}

bool isClear(const Board& board, const Pose& pose, int cellsAhead) {
  for (int ahead = 1 - pose.length; ahead <= cellsAhead; ++ahead) {
    if (!board.isFree(pose.head + offsetOf(pose.heading) * ahead)) return false;
  }
  return true;
}

std::optional<Pose> nearestPose(const Board& board, const Pose& wanted, int cellsAhead) {
  const Grid& grid = board.grid();
  std::optional<Pose> nearest;
  int leastDistance = grid.cellCount();
  for (int index = 0; index < grid.cellCount(); ++index) {
    const Pose pose{grid.cellAt(index), wanted.heading, wanted.length};
    const int distance = grid.distance(wanted.head, pose.head);
    if (distance < leastDistance && isClear(board, pose, cellsAhead)) {
      nearest = pose;
      leastDistance = distance;
    }
  }
  return nearest;
}

}  // namespace

std::optional<Pose> nearestClearPose(const Grid& grid, const std::vector<Point>& walls,
                                     const Pose& wanted) {
  Board board(grid);
  for (const Point wall : walls) board.addWall(wall);
  for (int cellsAhead = clearCellsAhead; cellsAhead > 0; --cellsAhead) {
    // Where one heading fits, so does its opposite.
    for (const Direction heading : {wanted.heading, turned(wanted.heading, 1)}) {
      if (const auto pose = nearestPose(board, {wanted.head, heading, wanted.length}, cellsAhead))
        return pose;
    }
  }
  return std::nullopt;
}

int startLength(Start start) {
  if (start == Start::single) return 1;
  return start == Start::centre ? 2 : 3;
}

std::optional<Pose> startPose(const Grid& grid, const std::vector<Point>& walls, Start start,
                              std::uint32_t seed) {
  const Pose wanted = wantedPose(grid, start, Random(seed, 's'));
  return walls.empty() ? wanted : nearestClearPose(grid, walls, wanted);
}

}  // namespace snake
