#include "replay/run.h"

namespace snake {

void Run::play(Game& game, Direction direction) {
  ++steps;
  if (direction == turned(game.heading(), 1)) turns.add({steps, true});
  if (direction == turned(game.heading(), -1)) turns.add({steps, false});
  game.step(direction);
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
