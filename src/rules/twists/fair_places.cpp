#include "rules/twists/fair_places.h"

#include <algorithm>

namespace snake {
namespace {

template <class Test>
bool isAnyInRing(const Grid& grid, Point cell, Test test) {
  return std::ranges::any_of(allDirections, [&](Direction side) {
    const Point beside = offsetOf(side);
    const Point corner = beside + offsetOf(turned(side, 1));
    return test(grid.shifted(cell, beside)) || test(grid.shifted(cell, corner));
  });
}

}  // namespace

bool isFarFromHead(const Board& board, Point cell) {
  constexpr int stepsOfWarning = 3;
  const int distance = board.distanceToHead(cell);
  return distance > stepsOfWarning && std::ranges::none_of(board.pieces(), [&](const Piece& piece) {
           // The head may be one step from coming out of any portal, and a crate goes before it.
           if (piece.kind->joinsTwin)
             return board.grid().distance(piece.cell, cell) < stepsOfWarning;
           return piece.kind->isPushed && distance == stepsOfWarning + 1;
         });
}

bool standsAlone(const Board& board, Point cell) {
  return !isAnyInRing(board.grid(), cell, [&](Point near) {
    return board.at(near) == Tile::wall || board.has(near, &PieceKind::needsRoom);
  });
}

bool isCrowded(const Board& board) { return 5 * board.coverage() > 3 * board.capacity(); }

void serveInTheOpen(World& world) {
  const Board& board = world.board;
  if (isCrowded(board)) return;
  const auto hasFood = [&](Point cell) { return board.at(cell) == Tile::food; };
  while (world.isFoodDue()) {
    Random random = world.foodRandom();
    const std::optional<Point> place = findCell(board.grid(), random, [&](Point cell) {
      return isFairPlace(board, cell) && !isAnyInRing(board.grid(), cell, hasFood);
    });
    place ? world.serveFoodAt(*place) : world.serveFood();
  }
}

std::optional<Point> findFairPlace(const Board& board, Random& random) {
  return findCell(board.grid(), random, [&](Point cell) { return isFairPlace(board, cell); });
}

std::optional<Point> findFairPlaceNear(const Board& board, Random& random, Point centre,
                                       int reach) {
  const auto onBoard = [&](Point inWindow) {
    return board.grid().shifted(centre, inWindow - Point{reach, reach});
  };
  const std::optional<Point> near =
      findCell({2 * reach + 1, 2 * reach + 1}, random,
               [&](Point cell) { return isFairPlace(board, onBoard(cell)); });
  return near ? onBoard(*near) : findFairPlace(board, random);
}

}  // namespace snake
