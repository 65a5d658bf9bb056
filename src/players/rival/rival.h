// A computer player for Versus. Its move depends only on the board that it is shown, whims and all,
// so a match goes on alike after an undo or a reload, and however the thinking is sliced.
#pragma once

#include <memory>

#include "board/board.h"
#include "board/contender.h"

namespace snake {

namespace rival {
class Search;
}

class RivalPlayer {
 public:
  // What all the rivals together may spend in one frame: a move each for three Hard ones, on
  // the usual board.
  static constexpr int effortPerFrame = 380'000;

  // The contender must be a rival.
  RivalPlayer(Contender contender, Seat seat);
  RivalPlayer(RivalPlayer&&) noexcept;
  RivalPlayer& operator=(RivalPlayer&&) noexcept;
  ~RivalPlayer();

  // Begins on a new move, and keeps no reference to the board. A dead snake has decided at once.
  void look(const Board& board);
  // Thinks until it has decided or the effort is used up, and takes what it spent from the effort.
  // That may leave it a little below zero. True once it has decided.
  bool think(int& effort);
  Direction decision() const { return decision_; }

  // All three at once.
  Direction decide(const Board& board);

 private:
  Contender contender_;
  Seat seat_;
  std::unique_ptr<rival::Search> search_;
  int owed_ = 0;  // for looking
  Direction decision_{};
};

}  // namespace snake
