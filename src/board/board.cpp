#include "board/board.h"

#include <algorithm>
#include <numeric>

namespace snake {

Board::Board(Grid grid, Seat seats, Outlook outlook)
    : grid_(grid),
      outlook_(outlook),
      squares_(static_cast<std::size_t>(grid.cellCount())),
      freeInRow_(static_cast<std::size_t>(grid.height), grid.width),
      seats_(seats) {
  assert(seats >= 1 && seats <= mostSeats);
  std::fill_n(snakes_.begin(), seats, Snake(grid.cellCount()));
}

Board::Board(const Level& level, Outlook outlook)
    : Board(level.grid, level.snakes.size(), outlook) {
  burrow_ = level.burrow;
  for (const Point wall : level.walls) addWall(wall);
  for (Seat seat = 0; seat < seats(); ++seat) {
    const auto [head, heading, length] = level.snakes[seat];
    for (int behind = length - 1; behind >= 0; --behind)
      pushHead(grid_.shifted(head, offsetOf(heading) * -behind), heading, seat);
  }
  for (const Point cell : level.food) addFood({cell, static_cast<int>(food_.size())});
  for (const Piece& piece : level.pieces) addPiece(piece);
}

const Piece* Board::pieceAt(Point cell, const PieceKind& kind) const {
  const auto found = std::ranges::find_if(
      pieces_, [&](const Piece& piece) { return piece.cell == cell && piece.kind == &kind; });
  return found != pieces_.end() ? &*found : nullptr;
}

bool Board::offersFood() const {
  return !food_.empty() || std::ranges::any_of(pieces_, &PieceKind::isPushed, &Piece::kind);
}

int Board::coverage() const {
  return static_cast<int>(seats_) * std::ranges::max_element(snakes_, {}, &Snake::length)->length();
}

bool Board::isLevelFloor(Point cell) const {
  return at(cell) == Tile::floor && std::ranges::all_of(pieces_, [&](const Piece& piece) {
           return piece.cell != cell || piece.kind->isFlat;
         });
}

int Board::count(const PieceKind& kind) const {
  return static_cast<int>(std::ranges::count(pieces_, &kind, &Piece::kind));
}

bool Board::piecesAdmit(Point cell, Direction heading) const {
  return std::ranges::all_of(pieces_, [&](const Piece& piece) {
    if (piece.cell != cell) return true;
    return piece.kind->isPushed ? isLevelFloor(grid_.next(cell, heading)) : piece.admits(heading);
  });
}

Direction Board::steeredWay(Point cell, Direction wanted) const {
  const auto steering = std::ranges::find_if(
      pieces_, [&](const Piece& piece) { return piece.cell == cell && piece.kind->steers; });
  return steering != pieces_.end() ? steering->facing : wanted;
}

std::optional<Direction> Board::safeHeading(Seat seat) const {
  for (const int quarters : {0, 1, -1}) {
    const Direction direction = turned(snake(seat).heading(), quarters);
    if (canStep(snake(seat).head(), direction)) return direction;
  }
  return std::nullopt;
}

Point Board::exitFrom(Point cell) const {
  for (const Piece& entrance : pieces_) {
    if (entrance.cell != cell || !entrance.kind->joinsTwin) continue;
    for (const Piece& twin : pieces_) {
      if (twin.kind == entrance.kind && twin.mark == entrance.mark && twin.cell != cell)
        return twin.cell;
    }
  }
  return cell;
}

std::optional<Point> Board::pushedTo(Point cell, Direction heading) const {
  return has(cell, &PieceKind::isPushed) ? std::optional(grid_.next(cell, heading)) : std::nullopt;
}

int Board::freeCount() const { return std::accumulate(freeInRow_.begin(), freeInRow_.end(), 0); }

Point Board::freeCell(int number) const {
  assert(number >= 0 && number < freeCount());
  Point cell;
  for (const int freeCells : freeInRow_) {
    if (number < freeCells) break;
    number -= freeCells;
    ++cell.y;
  }
  while (!isFree(cell) || number-- > 0) ++cell.x;
  return cell;
}

void Board::removeSnake(Seat seat) {
  while (snake(seat).length() > 0) popTail(seat);
}

void Board::moveHeadTo(Point cell, Seat seat) {
  setTile(snake(seat).head(), Tile::floor);
  snakes_[seat].popHead();
  pushHead(cell, snake(seat).heading(), seat);
}

void Board::addWall(Point cell) {
  assert(isFree(cell));
  setTile(cell, Tile::wall);
  walls_.push_back(cell);
}

void Board::addFood(const Food& food) {
  assert(at(food.cell) == Tile::floor);
  setTile(food.cell, Tile::food);
  food_.push_back(food);
}

Food Board::takeFood(Point cell) {
  assert(at(cell) == Tile::food);
  const auto found = std::ranges::find(food_, cell, &Food::cell);
  const Food taken = *found;
  food_.erase(found);
  setTile(cell, Tile::floor);
  return taken;
}

void Board::moveFood(Point from, Point to) {
  assert(at(from) == Tile::food && isFree(to));
  const Square square = squareAt(from);
  std::ranges::find(food_, from, &Food::cell)->cell = to;
  for (Piece& piece : pieces_) {
    if (piece.cell == from) piece.cell = to;
  }
  set(to, square);
  set(from, {});
}

void Board::addPiece(const Piece& piece) {
  assert(at(piece.cell) != Tile::wall);
  pieces_.push_back(piece);
  countPiece(piece.cell, 1);
}

Piece Board::takePiece(Point cell, const PieceKind& kind) {
  const Piece* found = pieceAt(cell, kind);
  assert(found != nullptr);
  const Piece taken = *found;
  pieces_.erase(pieces_.begin() + (found - pieces_.data()));
  countPiece(cell, -1);
  return taken;
}

void Board::countPiece(Point cell, int change) {
  const Square old = squareAt(cell);
  set(cell, Square::of(old.tile(), old.seat(), old.pieces() + change));
}

}  // namespace snake
