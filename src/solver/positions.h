// Games packed into a few bytes each, so that a search can keep a million and play on from any.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/game.h"
#include "solver/key_table.h"

namespace snake {

// All that can change on a board apart from the snakes. Many positions share one.
using LayoutId = KeyTable::Id;

// A position is a layout and the snakes. The games must all come from one level.
class Positions {
 public:
  enum class Snakes : std::uint8_t { whole, headsOnly };

  explicit Positions(const Game& start);

  std::size_t bytes() const { return layouts_.bytes(); }

  // The game is the start, or one that play() has returned since the latest unpack().
  LayoutId layoutOf(const Game& game);
  // The bytes last until the next call.
  std::string_view pack(const Game& game, LayoutId layout, Snakes snakes);

  void unpack(std::string_view position);
  Direction heading() const { return unpacked_.board.snake().heading(); }
  // The game one move on from the unpacked position. It lasts until the next call.
  const Game& play(Direction move);

 private:
  LayoutId addLayout(const World& world);
  void unpackLayout(LayoutId layout);

  KeyTable layouts_;
  std::vector<const PieceKind*> kinds_;
  std::string bytes_;
  Board bare_;  // the walls and the burrow
  World laidOut_;
  LayoutId layout_;  // of laidOut_
  World unpacked_;
  Game game_;
};

}  // namespace snake
