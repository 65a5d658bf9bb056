#include "players/rival/scent.h"

#include <vector>

namespace snake::rival {
namespace {

std::vector<Point> cellsWorthFetching(const Board& board) {
  std::vector<Point> cells;
  cells.reserve(board.food().size());
  for (const Food& food : board.food()) cells.push_back(food.cell);
  for (const Piece& piece : board.pieces()) {
    if (piece.kind->unlocks) cells.push_back(piece.cell);
  }
  std::erase_if(cells, [&](Point cell) { return isAboutToClose(board, cell); });
  return cells;
}

}  // namespace

Scent::Scent(const Board& board) : grid_(board.grid()) {
  // It spreads against the way that a head would go.
  const auto leadsBack = [&](Point nearer, Direction side, Point further) {
    const Direction way = opposite(side);
    return board.canEnter(nearer, way) && !board.has(nearer, &PieceKind::harms) &&
           board.wayOut(further, way) == way && !isAboutToClose(board, further);
  };
  steps_ = stepCountsFrom(cellsWorthFetching(board), grid_, none, leadsBack);
}

}  // namespace snake::rival
