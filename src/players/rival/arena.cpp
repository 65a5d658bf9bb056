#include "players/rival/arena.h"

#include <algorithm>
#include <utility>

namespace snake::rival {
namespace {

// Where a stretch of cells begins, along one side, to have the head near its middle.
int cropStart(int head, int stretch, int side, bool wraps) {
  if (stretch == side) return 0;
  const int start = head - stretch / 2;
  return wraps ? (start + side) % side : std::clamp(start, 0, side - stretch);
}

Spot spotIn(int column, int row) {
  return {static_cast<std::uint8_t>(column), static_cast<std::uint8_t>(row + 1)};
}

}  // namespace

Arena::Arena(const Board& board, Seat seat)
    : grid_(board.grid()),
      rings_(board.rings()),
      columns_(std::min(grid_.width, mostColumns)),
      rows_(std::min(grid_.height, mostRows)),
      origin_{cropStart(board.snake(seat).head().x, columns_, grid_.width, grid_.wraps),
              cropStart(board.snake(seat).head().y, rows_, grid_.height, grid_.wraps)} {
  addFloor(board);
  addPieces(board);
  addSnakes(board, seat);
}

Spot Arena::spotAt(Point cell) const {
  const int column = (cell.x - origin_.x + grid_.width) % grid_.width;
  const int row = (cell.y - origin_.y + grid_.height) % grid_.height;
  if (!grid_.contains(cell) || column >= columns_ || row >= rows_) return {};
  return spotIn(column, row);
}

void Arena::addFloor(const Board& board) {
  const int closed = rings_.closed();
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      const Spot spot = spotIn(column, row);
      const Point cell = cellOf(spot);
      const Tile tile = board.at(cell);
      if (tile == Tile::floor || tile == Tile::food) spot.addTo(start_.open);
      if (tile == Tile::food) spot.addTo(start_.food);
      int ring = closed;
      for (Rows& rows : within_) {
        if (ringOf(grid_, cell) >= ring++) spot.addTo(rows);
      }
    }
  }
}

void Arena::addPieces(const Board& board) {
  for (const Piece& piece : board.pieces()) {
    const Spot spot = spotAt(piece.cell);
    if (piece.kind->entry == Entry::noSide || piece.kind->harms) spot.takeFrom(start_.open);
    if (piece.kind->entry == Entry::frontOnly) spot.addTo(guarded_);
    // A key is as good as the food that it lets out.
    if (piece.kind->unlocks) spot.addTo(start_.food);
    for (const Direction way : allDirections) {
      Rows& barred = barred_[std::to_underlying(way)];
      if (!piece.admits(way)) spotAt(grid_.next(piece.cell, opposite(way))).addTo(barred);
      if (piece.kind->steers && way != piece.facing) spot.addTo(barred);
    }
  }
}

void Arena::addSnakes(const Board& board, Seat seat) {
  // Another foe matters once it can reach the same cell in two steps. On a cropped board the
  // nearest must be well inside, or it would seem to be trapped against the arena's edge.
  constexpr int jostling = 4;
  constexpr int wellInside = 7;
  const bool isCropped = columns_ < grid_.width || rows_ < grid_.height;
  const auto distanceTo = [&](Seat other) {
    const Snake& snake = board.snake(other);
    return snake.length() > 0 ? grid_.distance(board.snake(seat).head(), snake.head()) : -1;
  };
  for (int distance = 0; distance < grid_.width + grid_.height; ++distance) {
    for (Seat other = 0; other < board.seats(); ++other) {
      if (distanceTo(other) != distance) continue;
      const Snake& snake = board.snake(other);
      std::vector<Spot>& trail = trails_[snakes_];
      trail.resize(static_cast<std::size_t>(snake.length()) + mostDepth);
      for (int index = 0; index < snake.length(); ++index)
        trail[static_cast<std::size_t>(index)] = spotAt(snake.cell(snake.length() - 1 - index));
      start_.bodies[snakes_] = {0, snake.length(), snake.heading()};
      if (distance <= jostling || (snakes_ == foe && (!isCropped || distance <= wellInside)))
        movers_ = snakes_ + 1;
      ++snakes_;
    }
  }
}

Spot Arena::target(const Position& position, std::size_t snake, Direction way) const {
  const Spot from = head(position, snake);
  int column = from.column + offsetOf(way).x;
  int row = from.row - 1 + offsetOf(way).y;
  if (wrapsAcross()) column = (column + columns_) % columns_;
  if (wrapsDown()) row = (row + rows_) % rows_;
  if (column < 0 || from.isIn(barred_[std::to_underlying(way)])) return {};
  const Spot to = spotIn(column, row);
  return to.isIn(within(ringsAfter(position.depth).closed())) ? to : Spot{};
}

bool Arena::isOpen(const Position& position, std::size_t snake, Direction way) const {
  const Spot to = target(position, snake, way);
  bool isFree = to.isIn(position.open);
  for (std::size_t each = 0; each < movers_; ++each)
    isFree = isFree || (position.bodies[each].length > 0 && to == spotOf(position, each, 0));
  return isFree && to.isInside();
}

Position Arena::after(const Position& position, const Moves& moves, std::size_t moving) {
  Position next = position;
  ++next.depth;
  std::array<Spot, mostSeats> targets{};
  for (std::size_t snake = 0; snake < moving; ++snake) {
    Position::Body& body = next.bodies[snake];
    if (body.length == 0) continue;
    targets[snake] = target(position, snake, moves[snake]);
    if (targets[snake].isIn(position.food)) continue;
    spotOf(position, snake, 0).addTo(next.open);
    ++body.tail;
    --body.length;
  }

  std::array<bool, mostSeats> lives{};
  for (std::size_t snake = 0; snake < moving; ++snake) {
    lives[snake] = targets[snake].isIn(next.open);
    for (std::size_t other = 0; other < moving; ++other) {
      if (other != snake && targets[other] == targets[snake] &&
          position.bodies[other].length >= position.bodies[snake].length) {
        lives[snake] = false;
      }
    }
  }

  for (std::size_t snake = 0; snake < moving; ++snake) {
    Position::Body& body = next.bodies[snake];
    if (!lives[snake]) {
      for (; body.length > 0; --body.length) spotOf(next, snake, body.length - 1).addTo(next.open);
      continue;
    }
    const int along = body.tail + body.length++;
    trails_[snake][static_cast<std::size_t>(along)] = targets[snake];
    body.heading = moves[snake];
    if (snake == self && targets[snake].isIn(next.food)) next.mealSteps += next.depth;
    targets[snake].takeFrom(next.open);
    targets[snake].takeFrom(next.food);
  }
  return next;
}

}  // namespace snake::rival
