// A position in a recorded run. Copying one makes a checkpoint.
#pragma once

#include <optional>

#include "replay/run.h"
#include "rules/game.h"

namespace snake {

// It does not hold the run, so every call takes the one that it was made from.
class Playback {
 public:
  explicit Playback(const Run& run);

  const Game& game() const { return game_; }
  bool isAtEnd(const Run& run) const { return game_.steps() == run.steps || game_.isOver(); }

  // At the end: whether the game has used every step and turn, and ended as the run says.
  bool matches(const Run& run) const;

  void step(const Run& run);

  // The run up to here, ready to be played on.
  Run runSoFar(const Run& run) const;

 private:
  Direction directionAt(const Run& run, int place, Direction heading);
  void applyEvents(const Run& run);

  Game game_;
  TurnLog::Mark played_;
  TurnLog::Mark read_;
  std::optional<Turn> nextTurn_;
  std::size_t speedChangesMade_ = 0;
};

// Of a run with a goal, as far as a person's would go. The run must be legal.
MealTimes mealTimesOf(const Run& run);

}  // namespace snake
