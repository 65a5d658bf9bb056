// Hard's search, which can stop after any position and go on later.
#pragma once

#include <array>

#include "players/rival/judge.h"

namespace snake::rival {

// Alpha-beta, one step deeper each time until its effort is spent. Moves are simultaneous, so it
// takes the move whose worst outcome is best: as if the foes could see it, and acted together.
class Search {
 public:
  Search(const Board& board, Seat seat);

  bool isDone() const { return isDone_; }
  // Tries one more position, and returns the effort that it took.
  int advance();
  Direction best() const { return best_; }

 private:
  // The open ways of one snake, the most promising first. One with none goes straight on.
  struct Ways {
    std::array<Direction, 3> ways{};
    std::size_t count = 0;
  };

  // One step of the line that is being tried.
  struct Ply {
    Position position;
    std::array<Ways, mostSeats> choices{};
    std::size_t replies = 1;  // every combination of the foes' ways
    std::size_t move = 0;
    std::size_t reply = 0;
    int floor = 0;    // the rival can get this elsewhere
    int ceiling = 0;  // and the foes can hold it to this
    int best = 0;     // of the moves so far
    int worst = 0;    // of the replies so far to this move
    Moves worstMoves{};
  };

  void open(const Position& position, int floor, int ceiling);
  Moves movesAt(const Ply& ply) const;
  void backUp(int worth);

  Arena arena_;
  Scent scent_;
  std::array<Ply, Arena::mostDepth> line_{};
  std::array<Moves, Arena::mostDepth> favourites_{};  // what last proved best at each depth
  std::size_t plies_ = 0;
  int depth_ = 1;
  int spent_ = 0;
  Direction best_;
  bool isDone_ = false;
};

}  // namespace snake::rival
