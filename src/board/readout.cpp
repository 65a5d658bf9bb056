#include "board/readout.h"

namespace snake {

std::vector<Point> cellsFromHead(const Snake& snake) {
  std::vector<Point> cells;
  cells.reserve(static_cast<std::size_t>(snake.length()));
  for (int index = 0; index < snake.length(); ++index) cells.push_back(snake.cell(index));
  return cells;
}

std::vector<RivalState> rivalsOn(const Board& board, Seat own) {
  std::vector<RivalState> rivals;
  for (Seat seat = 0; seat < board.seats(); ++seat) {
    const Snake& snake = board.snake(seat);
    if (seat != own && snake.length() > 0)
      rivals.push_back({cellsFromHead(snake), snake.heading()});
  }
  return rivals;
}

std::vector<PieceState> piecesOn(const Board& board) {
  std::vector<PieceState> pieces;
  for (const auto& [kind, cell, mark, facing] : board.pieces())
    pieces.push_back({kind->name, cell, mark, facing});
  if (const auto burrow = board.burrow()) pieces.push_back({"burrow", *burrow});
  return pieces;
}

}  // namespace snake
