// The whole level, played by a snake that is only a head. Where a body can only be in the way, no
// real snake wins in fewer moves; and unlike a distance, this count knows what every piece does.
#pragma once

#include <cstdint>
#include <string_view>

#include "solver/key_table.h"
#include "solver/paged.h"
#include "solver/puzzle.h"

namespace snake {

// If so, a survey would prove nothing.
bool bodyCanHelp(const Game& game);

// It goes forwards to find every position, and then backwards from the wins to count.
class Survey {
 public:
  explicit Survey(Puzzle& puzzle);

  std::size_t bytes() const;
  bool isComplete() const { return explored_ == spots_.size() && counted_ == nearWins_.size(); }
  void advance(Puzzle& puzzle);

  // When complete, and for a position of heads only. One that cannot better the puzzle's best may
  // be called unreachable.
  int movesFrom(std::string_view position) const;

 private:
  using Id = KeyTable::Id;
  static constexpr std::uint32_t noArrival = UINT32_MAX;

  struct Spot {
    std::uint32_t latestArrival = noArrival;
    std::uint16_t fromStart = 0;
    std::uint16_t toWin = unreachable;
  };

  // A move into a spot. Those of one spot form a list.
  struct Arrival {
    Id from;
    std::uint32_t earlier;
  };

  void explore(Puzzle& puzzle, Id from);
  void setMovesToWin(Id id, int moves);

  KeyTable positions_;
  Paged<Spot> spots_;
  Paged<Arrival> arrivals_;
  Paged<Id> nearWins_;  // nearest first
  Id explored_ = 0;
  std::size_t counted_ = 0;
};

}  // namespace snake
