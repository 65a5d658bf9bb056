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

StepCounts Distances::mapTo(const Board& board, Point target, bool isPushed) {
  bytes_ += walks_.size() * sizeof(StepCounts::value_type);
  return stepCountsFrom({target}, grid_, unreachable,
                        [&](Point /*nearer*/, Direction side, Point further) {
                          return board.at(further) != Tile::wall &&
                                 (!isPushed || board.at(grid_.next(further, side)) != Tile::wall);
                        });
}

}  // namespace snake
