// The part of the board round a rival's head, as rows of bits, on which steps are tried out.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/board.h"

namespace snake::rival {

// A larger board is cropped to this, so that thinking costs the same on any.
inline constexpr int mostColumns = 27;
inline constexpr int mostRows = 21;

// A bit for each column. A blank row lies above the first, and another below the last.
using Row = std::uint32_t;
using Rows = std::array<Row, mostRows + 2>;

// A cell of the arena. Everything outside it is the same spot, in a blank row.
struct Spot {
  std::uint8_t column = 0;
  std::uint8_t row = 0;

  bool operator==(const Spot&) const = default;
  bool isInside() const { return row != 0; }
  bool isIn(const Rows& rows) const { return (rows[row] >> column & 1U) != 0; }
  void addTo(Rows& rows) const { rows[row] |= static_cast<Row>(isInside()) << column; }
  void takeFrom(Rows& rows) const { rows[row] &= ~(1U << column); }
};

// Snakes are numbered by how near they are: the rival itself, and then its nearest foe.
inline constexpr std::size_t self = 0;
inline constexpr std::size_t foe = 1;

struct Position {
  struct Body {
    int tail = 0;    // how far along its trail
    int length = 0;  // zero once dead
    Direction heading{};
  };

  Rows open{};  // neither wall nor snake
  Rows food{};
  std::array<Body, mostSeats> bodies{};
  int depth = 0;      // steps made since the board was seen
  int mealSteps = 0;  // the depths of the rival's own meals, added up
};

using Moves = std::array<Direction, mostSeats>;

class Arena {
 public:
  static constexpr int mostDepth = 8;

  // The snake must be alive.
  Arena(const Board& board, Seat seat);

  const Position& start() const { return start_; }
  const Grid& grid() const { return grid_; }
  int columns() const { return columns_; }
  int rows() const { return rows_; }
  bool wrapsAcross() const { return grid_.wraps && columns_ == grid_.width; }
  bool wrapsDown() const { return grid_.wraps && rows_ == grid_.height; }
  Point cellOf(Spot spot) const { return grid_.shifted(origin_, {spot.column, spot.row - 1}); }

  // The living; and how many of them, from the first, are near enough for their moves to be tried.
  // The rest stay where they are.
  std::size_t snakes() const { return snakes_; }
  std::size_t movers() const { return movers_; }
  // Counted from the tail.
  Spot spotOf(const Position& position, std::size_t snake, int index) const {
    const int along = position.bodies[snake].tail + index;
    return trails_[snake][static_cast<std::size_t>(along)];
  }
  Spot head(const Position& position, std::size_t snake) const {
    return spotOf(position, snake, position.bodies[snake].length - 1);
  }

  // The rings as they will be after that many steps.
  Rings ringsAfter(int steps) const { return {rings_.steps + steps}; }
  // The cells that are left when that many rings have closed, which must be at most two more.
  const Rows& within(int closed) const {
    return within_[static_cast<std::size_t>(closed - rings_.closed())];
  }
  // Food that can be entered only from some sides.
  const Rows& guarded() const { return guarded_; }

  // Whether only another snake's move could make the step fatal.
  bool isOpen(const Position& position, std::size_t snake, Direction way) const;
  // Steps the first few snakes by the rules of Versus, but serves no food. Positions share the
  // trails, so this spoils any that is deeper than the one given.
  Position after(const Position& position, const Moves& moves, std::size_t moving);

 private:
  Spot spotAt(Point cell) const;
  // Outside, if an edge, a piece or a closed ring is in the way.
  Spot target(const Position& position, std::size_t snake, Direction way) const;
  void addFloor(const Board& board);
  void addPieces(const Board& board);
  void addSnakes(const Board& board, Seat seat);

  Grid grid_;
  Rings rings_;
  int columns_;
  int rows_;
  Point origin_;
  std::array<Rows, 3> within_{};
  std::array<Rows, allDirections.size()> barred_{};  // cells that cannot be left that way
  Rows guarded_{};
  std::array<std::vector<Spot>, mostSeats> trails_;
  std::size_t snakes_ = 0;
  std::size_t movers_ = 1;
  Position start_;
};

}  // namespace snake::rival
