// The rounds of Versus: who has won which, and how each one is set out.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "rules/death.h"

namespace snake {

class Match {
 public:
  // After this many, draws included, the match goes to whoever leads.
  static constexpr int mostRounds = 15;
  // Added to the time before the next step: to see how a round ended, and to find one's snake.
  static constexpr int restAfterRoundMs = 2000;
  static constexpr int restBeforeRoundMs = 1500;

  // A match of one round is just that round, drawn or not, and its seats do not move.
  Match(Level level, std::uint32_t seed, int roundsToWin);

  int round() const { return round_; }  // from 0
  int roundsWon(Seat seat) const { return roundsWon_[seat]; }
  // From the step that leaves one snake or none, until the next step sets out a new round.
  bool isRoundOver() const { return isRoundOver_; }
  // Nobody has won a round that is not over, or whose last snakes died together.
  std::optional<Seat> roundWinner() const { return roundWinner_; }
  // In this round. The dead are no longer on the board, so a picture of them comes from here.
  const Deaths& deaths() const { return deaths_; }

  bool isOver() const;
  // Nobody has won a match that is not over, or that ended level.
  std::optional<Seat> winner() const;

  // Unless the starts are exactly alike, the seats move on one place for each round.
  Level roundLevel() const;
  std::uint32_t roundSeed() const;

  void noteDeath(Seat seat, Death death) { deaths_[seat] = std::move(death); }
  void endRound(std::optional<Seat> winner);
  void beginNextRound();

 private:
  Level level_;
  std::uint32_t seed_;
  int roundsToWin_;
  int round_ = 0;
  std::array<int, mostSeats> roundsWon_{};
  bool isRoundOver_ = false;
  std::optional<Seat> roundWinner_;
  Deaths deaths_;
};

}  // namespace snake
