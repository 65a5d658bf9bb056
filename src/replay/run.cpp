#include "replay/run.h"

namespace snake {
namespace {

void noteTurn(TurnLog& turns, int step, Direction heading, Direction direction) {
  if (direction == turned(heading, 1)) turns.add({step, true});
  if (direction == turned(heading, -1)) turns.add({step, false});
}

}  // namespace

void Run::play(Game& game, Direction direction) {
  noteTurn(turns, ++steps, game.heading(), direction);
  game.step(direction);
}

void Run::play(Game& game, std::span<const Direction> directions) {
  int place = steps++ * static_cast<int>(directions.size());
  for (Seat seat = 0; seat < directions.size(); ++seat)
    noteTurn(turns, ++place, game.heading(seat), directions[seat]);
  game.step(directions);
}

void Run::changeSpeed(Game& game, int speed) {
  game.setSpeed(speed);
  if (!speedChanges.empty() && speedChanges.back().afterStep == steps) speedChanges.pop_back();
  // Choosing a speed and thinking better of it, within one pause, is no change.
  const int before = speedChanges.empty() ? deal.settings.speed : speedChanges.back().speed;
  if (speed != before) speedChanges.push_back({steps, speed});
}

bool Run::passedThrough(const Run& other) const {
  if (deal != other.deal || steps < other.steps) return false;
  TurnLog::Mark own;
  TurnLog::Mark others;
  while (const auto turn = other.turns.read(others)) {
    if (turn != turns.read(own)) return false;
  }
  const auto next = turns.read(own);
  return !next || next->step > other.steps;
}

bool Run::isAtLimit() const {
  return steps >= maxSteps || speedChanges.size() >= maxSpeedChanges ||
         turns.letters().size() >= maxTurnLetters;
}

}  // namespace snake
