// What is on the board. It is all that a player sees: there is no seed in it.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/level.h"
#include "board/rings.h"
#include "board/snake.h"

namespace snake {

// A snake's place in the list, from 0. Where it is left out, the first is meant.
using Seat = std::size_t;
inline constexpr Seat mostSeats = 4;

// Pieces lie on top of these.
enum class Tile : std::uint8_t { floor, food, snake, wall };

struct Food {
  Point cell;
  int number = 0;  // in order of appearance
};

// How far a player can rely on the board.
enum class Outlook : std::uint8_t {
  plain,     // only snakes and food will change
  twisted,   // anything may
  partial,   // and some of it is hidden
  mirrored,  // or a second snake makes the moves of the first, reflected
};

class Board {
 public:
  // Bare, and with every snake of length zero.
  explicit Board(Grid grid, Seat seats = 1, Outlook outlook = Outlook::plain);
  Board(const Level& level, Outlook outlook);

  const Grid& grid() const { return grid_; }
  Outlook outlook() const { return outlook_; }
  Seat seats() const { return seats_; }
  const Snake& snake(Seat seat = 0) const { return snakes_[seat]; }
  const std::vector<Food>& food() const { return food_; }
  const std::vector<Point>& walls() const { return walls_; }
  // Their order means nothing.
  const std::vector<Piece>& pieces() const { return pieces_; }
  std::optional<Point> burrow() const { return burrow_; }
  const Rings& rings() const { return rings_; }
  // It is in a ring that has closed. It is one of the walls, or will be once a snake has left it.
  bool isClosed(Point cell) const { return ringOf(grid_, cell) < rings_.closed(); }

  // Beyond a walled edge, all is wall.
  Tile at(Point cell) const { return squareAt(cell).tile(); }
  // The tile must be a snake's.
  Seat seatAt(Point cell) const { return squareAt(cell).seat(); }
  bool isFree(Point cell) const { return squareAt(cell).isFree(); }
  bool hasPiece(Point cell) const { return squareAt(cell).pieces() > 0; }
  bool has(Point cell, bool PieceKind::* trait) const {
    return hasPiece(cell) && std::ranges::any_of(pieces_, [&](const Piece& piece) {
             return piece.cell == cell && piece.kind->*trait;
           });
  }
  // There is food, or a piece that can be pushed until it is.
  bool offersFood() const;
  // Nothing stands on it, although flat pieces may lie there.
  bool isLevelFloor(Point cell) const;
  int count(const PieceKind& kind) const;
  // Null if there is none.
  const Piece* pieceAt(Point cell, const PieceKind& kind) const;

  // The one test of a step, for rules and players alike. A tail's cell is open, because the tail
  // leaves it on the same step.
  bool canEnter(Point cell, Direction heading) const {
    const Square square = squareAt(cell);
    if (square.tile() == Tile::snake && (cell != snakes_[square.seat()].tail() || isClosed(cell)))
      return false;
    return square.tile() != Tile::wall && (square.pieces() == 0 || piecesAdmit(cell, heading));
  }
  bool canStep(Point from, Direction heading) const {
    return wayOut(from, heading) == heading && canEnter(grid_.next(from, heading), heading);
  }
  // The way that a head leaves the cell: as it wants, unless a piece steers it.
  Direction wayOut(Point cell, Direction wanted) const {
    return hasPiece(cell) ? steeredWay(cell, wanted) : wanted;
  }
  // The open heading that is the least turn from the present one, if there is any.
  std::optional<Direction> safeHeading(Seat seat = 0) const;
  // Where a head that enters the cell ends up: there, or at a piece's twin.
  Point exitFrom(Point cell) const;
  // Where a head that enters the cell would push a piece.
  std::optional<Point> pushedTo(Point cell, Direction heading) const;

  // To the nearest living one, in steps on an empty board.
  int distanceToHead(Point cell) const {
    int least = grid_.cellCount();
    for (Seat seat = 0; seat < seats_; ++seat) {
      if (snake(seat).length() > 0)
        least = std::min(least, grid_.distance(snake(seat).head(), cell));
    }
    return least;
  }

  int freeCount() const;
  // Counted from 0, along the rows.
  Point freeCell(int number) const;
  int capacity() const { return grid_.cellCount() - static_cast<int>(walls_.size()); }
  // The cells that the snakes would cover, were each as long as the longest.
  int coverage() const;
  bool isFull() const { return snake().length() == capacity(); }

  [[gnu::always_inline]] void pushHead(Point cell, Direction direction, Seat seat = 0) {
    assert(at(cell) == Tile::floor);
    snakes_[seat].pushHead(cell, direction);
    setTile(cell, Tile::snake, seat);
  }

  void popTail(Seat seat = 0) {
    setTile(snakes_[seat].tail(), Tile::floor);
    snakes_[seat].popTail();
  }

  void removeSnake(Seat seat);
  void moveHeadTo(Point cell, Seat seat = 0);
  void face(Direction direction, Seat seat = 0) { snakes_[seat].face(direction); }
  void reverseSnake(Seat seat = 0) { snakes_[seat].reverse(); }

  void countRoundStep() { ++rings_.steps; }
  void addWall(Point cell);
  void addFood(const Food& food);
  Food takeFood(Point cell);
  // Any pieces on it go along.
  void moveFood(Point from, Point to);
  void addPiece(const Piece& piece);
  Piece takePiece(Point cell, const PieceKind& kind);
  template <class Test>
  void takePieces(Test test) {
    // The test must not look at other pieces, which are being moved up as it runs.
    std::erase_if(pieces_, [&](const Piece& piece) {
      const bool isTaken = test(piece);
      if (isTaken) countPiece(piece.cell, -1);
      return isTaken;
    });
  }
  void takeAll(const PieceKind& kind) {
    takePieces([&](const Piece& piece) { return piece.kind == &kind; });
  }
  // It must be an element of pieces(), and stays where it is in that list.
  void changePiece(const Piece& piece, const PieceKind& kind) {
    pieces_[static_cast<std::size_t>(&piece - pieces_.data())].kind = &kind;
  }

 private:
  // Two bits for the tile, two for a snake's seat, and the rest to count pieces. It is wider than a
  // byte, because the compiler must assume that writing a byte can change anything at all.
  struct Square {
    std::uint16_t bits = 0;

    static Square of(Tile tile, Seat seat, int pieces) {
      return {static_cast<std::uint16_t>(static_cast<int>(tile) | static_cast<int>(seat) << 2 |
                                         pieces << 4)};
    }
    Tile tile() const { return static_cast<Tile>(bits & 3U); }
    Seat seat() const { return bits >> 2U & 3U; }
    int pieces() const { return bits >> 4; }
    bool isFree() const { return bits == 0; }
  };

  Square squareAt(Point cell) const {
    return grid_.contains(cell) ? squares_[static_cast<std::size_t>(grid_.indexOf(cell))]
                                : Square::of(Tile::wall, 0, 0);
  }

  void set(Point cell, Square square) {
    assert(grid_.contains(cell));
    Square& old = squares_[static_cast<std::size_t>(grid_.indexOf(cell))];
    freeInRow_[static_cast<std::size_t>(cell.y)] +=
        static_cast<int>(square.isFree()) - static_cast<int>(old.isFree());
    old = square;
  }

  void setTile(Point cell, Tile tile, Seat seat = 0) {
    const Square old = squares_[static_cast<std::size_t>(grid_.indexOf(cell))];
    set(cell, Square::of(tile, seat, old.pieces()));
  }

  void countPiece(Point cell, int change);
  bool piecesAdmit(Point cell, Direction heading) const;
  Direction steeredWay(Point cell, Direction wanted) const;

  Grid grid_;
  Outlook outlook_;
  std::vector<Square> squares_;
  std::vector<int> freeInRow_;
  std::array<Snake, mostSeats> snakes_;
  Seat seats_;
  std::vector<Food> food_;
  std::vector<Point> walls_;
  std::vector<Piece> pieces_;
  std::optional<Point> burrow_;
  Rings rings_;
};

}  // namespace snake
