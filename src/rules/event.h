// What a step did, for twists to react to and for the game to show and sound.
#pragma once

#include <cstdint>
#include <string_view>

#include "board/board.h"

namespace snake {

// One snake's part in the latest step.
struct Move {
  Direction tried = Direction::right;
  bool blocked = false;
  bool headMoved = false;
  bool tailMoved = false;
  bool ate = false;
  bool metPiece = false;
  bool tookPiece = false;
  bool redirected = false;  // a twist chose the heading, so turns made earlier no longer apply
  bool landed = false;      // the head is already in place, with no way that it slid in by
};

struct Event {
  enum class Kind : std::uint8_t {
    scored,  // food or a prize was taken
    slid,    // whatever is in the cell has come there by the offset
    acted,   // a twist did its thing
  };

  Kind kind{};
  Point cell{};
  std::string_view twist{};  // the name of the one behind it, if any
  int points = 0;
  Point offset{};
};

}  // namespace snake
