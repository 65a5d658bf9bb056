#include "replay/playback.h"

namespace snake {

Playback::Playback(const Run& run) : game_(gameOf(run.deal)), nextTurn_(run.turns.read(read_)) {
  applyEvents(run);
}

bool Playback::matches(const Run& run) const {
  return game_.steps() == run.steps && played_.turns == run.turns.turns() &&
         run.gaveUp == (game_.end() == End::gaveUp);
}

inline Direction Playback::directionAt(const Run& run, int place, Direction heading) {
  if (!nextTurn_ || nextTurn_->step != place) return heading;
  const Direction direction = turned(heading, nextTurn_->clockwise ? 1 : -1);
  played_ = read_;
  nextTurn_ = run.turns.read(read_);
  return direction;
}

void Playback::step(const Run& run) {
  if (game_.match() == nullptr) {
    game_.step(directionAt(run, game_.steps() + 1, game_.heading()));
  } else {
    const Seat seats = game_.board().seats();
    int place = game_.steps() * static_cast<int>(seats);
    std::array<Direction, mostSeats> directions{};
    for (Seat seat = 0; seat < seats; ++seat)
      directions[seat] = directionAt(run, ++place, game_.heading(seat));
    game_.step(std::span(directions).first(seats));
  }
  applyEvents(run);
}

void Playback::applyEvents(const Run& run) {
  if (speedChangesMade_ < run.speedChanges.size() &&
      run.speedChanges[speedChangesMade_].afterStep == game_.steps()) {
    game_.setSpeed(run.speedChanges[speedChangesMade_++].speed);
  }
  if (run.gaveUp && game_.steps() == run.steps) game_.giveUp();
}

Run Playback::runSoFar(const Run& run) const {
  Run part = run;
  part.steps = game_.steps();
  part.gaveUp = game_.end() == End::gaveUp;
  part.speedChanges.resize(speedChangesMade_);
  part.turns.cutAt(played_);
  return part;
}

MealTimes mealTimesOf(const Run& run) {
  constexpr int mostSteps = 100'000;
  MealTimes times;
  if (run.deal.settings.goal == fillTheBoard) return times;
  for (Playback position(run); !position.isAtEnd(run) && position.game().steps() < mostSteps;) {
    position.step(run);
    if (position.game().progress().last.ate) times.push_back(position.game().stopwatch().elapsedMs);
  }
  return times;
}

}  // namespace snake
