#include "autopilot/lattice.h"

namespace snake::pilot {

template <class Allows>
Lattice::Lattice(const Grid& grid, Allows allowsStep) : grid_(grid) {
  neighbours_.assign(wall() + 1U, {wall(), wall(), wall(), wall()});
  for (Cell cell = 0; cell < wall(); ++cell) {
    const Point from = pointOf(cell);
    for (const Direction direction : allDirections) {
      const Point to = grid.next(from, direction);
      if (allowsStep(from, to)) neighbours_[cell][static_cast<std::size_t>(direction)] = cellAt(to);
    }
    if (neighbours_[cell] != neighbours_[wall()]) ++cellCount_;
  }
}

Lattice Lattice::whole(const Board& board) {
  return {board.grid(), [&](Point from, Point to) {
            return board.at(from) != Tile::wall && board.at(to) != Tile::wall;
          }};
}

Lattice Lattice::forTouring(const Grid& grid) {
  const bool folds = grid.cellCount() % 2 != 0;
  Lattice lattice(grid, [folds](Point from, Point to) {
    const bool changesColour = (from.x + from.y + to.x + to.y) % 2 != 0;
    return changesColour && !(folds && (from == twin || to == twin));
  });
  lattice.foldsTwin_ = folds;
  return lattice;
}

}  // namespace snake::pilot
