#include "solver/positions.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace snake {
namespace {

constexpr int sidesInAByte = 4;

// Seven bits a byte, and the eighth says that there is more.
void write(std::string& bytes, std::size_t number) {
  for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
  bytes += static_cast<char>(number);
}

void write(std::string& bytes, int number) { write(bytes, static_cast<std::size_t>(number)); }

void write(std::string& bytes, Point cell) {
  write(bytes, cell.x);
  write(bytes, cell.y);
}

int readNumber(std::string_view& bytes) {
  int number = 0;
  for (int shift = 0;; shift += 7) {
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    number |= (byte & 0x7f) << shift;
    if (byte < 0x80) return number;
  }
}

Point readCell(std::string_view& bytes) { return {readNumber(bytes), readNumber(bytes)}; }

// From the tail: where it is, and then the way that each segment leads.
void writeSnake(std::string& bytes, const Snake& snake, int length) {
  write(bytes, length);
  write(bytes, snake.cell(length - 1));
  for (int done = 0; done < length; done += sidesInAByte) {
    int sides = 0;
    for (int side = 0; side < std::min(sidesInAByte, length - done); ++side)
      sides |= std::to_underlying(snake.segment(length - 1 - done - side).front) << 2 * side;
    bytes += static_cast<char>(sides);
  }
}

void readSnake(std::string_view& bytes, Board& board, Seat seat) {
  const int length = readNumber(bytes);
  Point cell = readCell(bytes);
  Direction front{};
  for (int done = 0; done < length; ++done) {
    board.pushHead(cell, front, seat);
    const auto sides =
        static_cast<std::uint8_t>(bytes[static_cast<std::size_t>(done / sidesInAByte)]);
    front = static_cast<Direction>(sides >> 2 * (done % sidesInAByte) & 3);
    cell = board.grid().next(cell, front);
  }
  board.face(front, seat);
  bytes.remove_prefix(static_cast<std::size_t>((length + sidesInAByte - 1) / sidesInAByte));
}

Board stripped(Board board) {
  for (Seat seat = 0; seat < board.seats(); ++seat) board.removeSnake(seat);
  while (!board.food().empty()) board.takeFood(board.food().front().cell);
  board.takePieces([](const Piece& /*piece*/) { return true; });
  return board;
}

}  // namespace

Positions::Positions(const Game& start)
    : bare_(stripped(start.board())),
      laidOut_(start.world()),
      layout_(addLayout(laidOut_)),
      unpacked_(laidOut_),
      game_(start) {
  unpackLayout(layout_);
}

LayoutId Positions::layoutOf(const Game& game) {
  const Board& board = game.board();
  const bool isUnchanged =
      game.world().foodEaten == laidOut_.foodEaten && board.pieces() == laidOut_.board.pieces() &&
      std::ranges::equal(board.food(), laidOut_.board.food(), {}, &Food::cell, &Food::cell);
  return isUnchanged ? layout_ : addLayout(game.world());
}

std::string_view Positions::pack(const Game& game, LayoutId layout, Snakes snakes) {
  bytes_.clear();
  write(bytes_, std::size_t{layout});
  for (Seat seat = 0; seat < game.board().seats(); ++seat) {
    const Snake& snake = game.board().snake(seat);
    writeSnake(bytes_, snake, snakes == Snakes::whole ? snake.length() : 1);
  }
  return bytes_;
}

void Positions::unpack(std::string_view position) {
  const auto layout = static_cast<LayoutId>(readNumber(position));
  if (layout != layout_) unpackLayout(layout);
  unpacked_ = laidOut_;
  for (Seat seat = 0; seat < bare_.seats(); ++seat) readSnake(position, unpacked_.board, seat);
}

const Game& Positions::play(Direction move) {
  game_.restore(unpacked_);
  game_.step(move);
  return game_;
}

// Things are sorted, so that the order in which they came makes no difference.
LayoutId Positions::addLayout(const World& world) {
  const Board& board = world.board;
  std::vector<std::tuple<int, std::size_t, int>> things;
  things.reserve(board.food().size() + board.pieces().size());
  for (const Food& food : board.food()) things.emplace_back(board.grid().indexOf(food.cell), 0, 0);
  for (const Piece& piece : board.pieces()) {
    const auto kind =
        static_cast<std::size_t>(std::ranges::find(kinds_, piece.kind) - kinds_.begin());
    if (kind == kinds_.size()) kinds_.push_back(piece.kind);
    things.emplace_back(board.grid().indexOf(piece.cell), kind + 1,
                        4 * piece.mark + std::to_underlying(piece.facing));
  }
  std::ranges::sort(things);

  bytes_.clear();
  write(bytes_, world.foodEaten);
  write(bytes_, world.rules.goal);  // golden food raises it
  for (const auto& [cell, kind, markAndFacing] : things) {
    write(bytes_, cell);
    write(bytes_, kind);
    if (kind > 0) write(bytes_, markAndFacing);
  }
  return layouts_.add(bytes_);
}

void Positions::unpackLayout(LayoutId layout) {
  std::string_view bytes = layouts_[layout];
  layout_ = layout;
  laidOut_.foodEaten = readNumber(bytes);
  laidOut_.rules.goal = readNumber(bytes);
  laidOut_.board = bare_;
  while (!bytes.empty()) {
    const Point cell = bare_.grid().cellAt(readNumber(bytes));
    const auto kind = static_cast<std::size_t>(readNumber(bytes));
    if (kind == 0) {
      laidOut_.board.addFood({cell});
    } else {
      const int markAndFacing = readNumber(bytes);
      laidOut_.board.addPiece(
          {kinds_[kind - 1], cell, markAndFacing / 4, static_cast<Direction>(markAndFacing % 4)});
    }
  }
}

}  // namespace snake
