// Easy and Normal play as people do, with an eye on the food and a hand that is sometimes late.
#pragma once

#include "board/board.h"

namespace snake::rival {

// Chances are in a thousand.
struct Temper {
  int late;         // a turn comes a step late
  int fatallyLate;  // even one that was to avoid a crash
  int seesPockets;  // it notices that a way leads into too little room
  int seesHeads;    // it notices that another head could meet its own
};

inline constexpr Temper easyTemper{
    .late = 300, .fatallyLate = 120, .seesPockets = 100, .seesHeads = 650};
inline constexpr Temper normalTemper{
    .late = 60, .fatallyLate = 4, .seesPockets = 970, .seesHeads = 950};

// The snake must be alive.
Direction impulseOf(const Temper& temper, const Board& board, Seat seat);

}  // namespace snake::rival
