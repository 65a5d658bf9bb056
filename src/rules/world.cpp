#include "rules/world.h"

namespace snake {

Point randomFreeCell(const Board& board, Random& random) {
  // Guessing first gives two racers the same cell, although their snakes differ.
  constexpr int guesses = 16;
  for (int guess = 0; guess < guesses; ++guess) {
    const Point cell = board.grid().cellAt(random.below(board.grid().cellCount()));
    if (board.isFree(cell)) return cell;
  }
  return board.freeCell(random.below(board.freeCount()));
}

void World::score(Seat seat, int foodsWorth, std::string_view twist) {
  const int points = foodsWorth * rules.points;
  seats[seat].score += points;
  events.push_back({Event::Kind::scored, board.snake(seat).head(), twist, points});
}

bool World::pickUp(Seat seat, const PieceKind& kind, std::string_view twist) {
  const Point head = board.snake(seat).head();
  if (board.pieceAt(head, kind) == nullptr) return false;
  seats[seat].taken = board.takePiece(head, kind);
  seats[seat].last.tookPiece = true;
  note(twist, head);
  return true;
}

void World::note(std::string_view twist, Point cell) {
  events.push_back({Event::Kind::acted, cell, twist});
}

void World::serveFood() {
  Random random = foodRandom();
  serveFoodAt(randomFreeCell(board, random));
}

}  // namespace snake
