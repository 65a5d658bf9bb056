// The parts of a board that a bot is told of, in the page and on the command line alike.
#pragma once

#include <string_view>
#include <vector>

#include "board/board.h"

namespace snake {

struct RivalState {
  std::vector<Point> body;
  Direction heading{};
};

struct PieceState {
  std::string_view kind;
  Point cell;
  int mark = 0;
  Direction facing{};
};

std::vector<Point> cellsFromHead(const Snake& snake);
// The living snakes, but for the seat's own.
std::vector<RivalState> rivalsOn(const Board& board, Seat own);
// The burrow is one.
std::vector<PieceState> piecesOn(const Board& board);

}  // namespace snake
