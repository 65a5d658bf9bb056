#include "app/session.h"

#include "rules/game.h"

namespace snake {

Session::Session(const Deal& deal) : game_(gameOf(deal)), run_{deal} {}

Session::Session(const Replay& replay) : game_(replay.game()), run_(replay.runSoFar()) {
  setPhase(Phase::paused);
}

void Session::start() {
  if (phase() == Phase::paused && !isPiloted_) warn();
  if (showsHint_) markAssisted();
  Activity::start();
}

bool Session::turn(Direction direction) {
  if (phase() == Phase::ready) start();
  if (phase() != Phase::playing) return false;
  if (isPiloted_) {
    // At a pace that they could follow, the player's turn is meant for now.
    if (pace() > Pace::normal) warn();
    releaseAutopilot();
  }
  turns_.push(direction, game_.heading());
  return true;
}

void Session::giveUp() {
  game_.giveUp();
  run_.gaveUp = true;
  finish();
}

void Session::handOver() {
  isPiloted_ = true;
  markAssisted();
  turns_.clear();
  advice();
  start();
}

void Session::takeControl() {
  releaseAutopilot();
  if (phase() == Phase::playing) warn();
}

void Session::releaseAutopilot() {
  isPiloted_ = false;
  setPace(Pace::normal);
  dropDueSteps();
}

void Session::showHint(bool isShown) {
  showsHint_ = isShown;
  hint_.clear();
  if (!isShown || phase() == Phase::over) return;
  if (phase() != Phase::ready) markAssisted();
  advice();
  hint_ = autopilot_.route();
}

Direction Session::advice() {
  if (!advice_)
    advice_ = game_.withSight([this](const Board& seen) { return autopilot_.choose(seen); });
  return *advice_;
}

void Session::step() {
  if (isPiloted_) turns_.push(advice(), game_.heading());
  const Direction direction = turns_.pop(game_.heading());
  run_.play(game_, direction);
  advice_.reset();
  // Later turns were meant for a heading that the snake does not have.
  if (game_.progress().last.redirected || !game_.progress().last.headMoved) turns_.clear();

  if (game_.isOver()) {
    finish();
  } else if (run_.isAtLimit()) {
    giveUp();
  } else if (showsHint_) {
    showHint(true);
  }
}

void Session::finish() {
  setPhase(Phase::over);
  settle();
  turns_.clear();
  hint_.clear();
}

}  // namespace snake
