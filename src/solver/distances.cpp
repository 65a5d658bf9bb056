#include "solver/distances.h"

namespace snake {

Distances::Distances(const Grid& grid)
    : grid_(grid), walks_(static_cast<std::size_t>(grid.cellCount())), pushes_(walks_) {}

void Distances::mapWalksTo(const Board& board, Point target) {
  walks_[indexOf(target)] = mapTo(board, target, false);
}

void Distances::mapPushesTo(const Board& board, Point target) {
  pushes_[indexOf(target)] = mapTo(board, target, true);
}

Distances::Map Distances::mapTo(const Board& board, Point target, bool isPushed) {
  Map map(walks_.size(), unreachable);
  bytes_ += map.size() * sizeof(map[0]);
  map[indexOf(target)] = 0;
  std::vector<Point> reached{target};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Point cell = reached[next];
    for (const Direction side : allDirections) {
      const Point from = grid_.next(cell, side);
      if (board.at(from) == Tile::wall || map[indexOf(from)] != unreachable) continue;
      if (isPushed && board.at(grid_.next(from, side)) == Tile::wall) continue;
      map[indexOf(from)] = static_cast<std::uint16_t>(map[indexOf(cell)] + 1);
      reached.push_back(from);
    }
  }
  return map;
}

}  // namespace snake
