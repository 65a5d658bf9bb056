// Whoever steers the snakes of a live match: people, whose turns wait their step, and rivals, who
// think a little in each frame.
#pragma once

#include <array>
#include <optional>

#include "app/play/turn_queue.h"
#include "content/deal.h"
#include "players/rival/rival.h"

namespace snake {

class Contestants {
 public:
  using Directions = std::array<Direction, mostSeats>;

  explicit Contestants(const Contenders& snakes);

  // False if the press changes nothing. Until the snakes move, only the latest safe press counts,
  // so that people can wiggle their heads to find them.
  bool turn(const Game& game, Seat seat, Direction direction, bool isCountingDown);
  Direction facing(const Game& game, Seat seat) const {
    return turns_[seat].peek(game.heading(seat));
  }

  void beginFrame() { effort_ = RivalPlayer::effortPerFrame; }
  // As far as this frame allows. True once every rival has decided.
  bool think(const Game& game);
  // Of the coming step, which every rival must have decided on.
  Directions takeDirections(const Game& game);

 private:
  std::array<TurnQueue, mostSeats> turns_{};
  std::array<std::optional<RivalPlayer>, mostSeats> rivals_{};
  Directions decisions_{};
  Seat thinker_ = 0;  // those before it have decided
  bool hasLooked_ = false;
  int effort_ = 0;
};

inline std::optional<Contestants> contestantsFor(const Settings& settings) {
  if (!settings.isVersus()) return std::nullopt;
  return Contestants(settings.snakes);
}

}  // namespace snake
