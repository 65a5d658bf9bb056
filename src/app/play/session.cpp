#include "app/play/session.h"

#include <algorithm>
#include <utility>

namespace snake {

Session::Session(const Deal& deal) : game_(gameOf(deal)), run_{deal} {}

Session::Session(Game game, Run run, std::optional<Pace> pilotPace)
    : game_(std::move(game)), run_(std::move(run)), isPiloted_(pilotPace.has_value()) {
  setPhase(Phase::paused);
  setPace(pilotPace.value_or(Pace::normal));
  if (isPiloted_) advice();
}

void Session::start() {
  if (isVersus() ? !game_.match()->isRoundOver() : phase() == Phase::paused && !isPiloted_)
    warnIfTimed();
  if (showsHint_) markAssisted();
  Activity::start();
}

std::optional<Refusal> Session::refusalOf(Direction direction) const {
  const Board& board = game_.board();
  if (direction == opposite(game_.heading())) return Refusal::backwards;
  if (game_.isFatal(direction) || !board.canStep(board.snake().head(), direction))
    return Refusal::blocked;
  return std::nullopt;
}

bool Session::turn(Direction direction, Seat seat) {
  if (contestants_) return contestants_->turn(game_, seat, direction, countdown() > 0);
  if (isPiloted_) {
    // At a pace that they could follow, the player's turn is meant for now.
    if (pace() > Pace::normal) warnIfTimed();
    releaseAutopilot();
  }
  if (isStepByStep()) return turns_.isEmpty() && !refusalOf(direction) && turns_.push(direction);
  return turns_.pushTurn(direction, game_.heading());
}

Direction Session::facing(Seat seat) const {
  if (contestants_) return contestants_->facing(game_, seat);
  return seat == 0 ? turns_.peek(game_.heading()) : game_.heading(seat);
}

void Session::beginFrame() {
  if (contestants_) contestants_->beginFrame();
}

void Session::changeSpeed(int speed) {
  run_.changeSpeed(game_, speed);
  turns_.clear();
  dropDueSteps();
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
  if (phase() == Phase::playing) warnIfTimed();
}

void Session::releaseAutopilot() {
  isPiloted_ = false;
  setPace(Pace::normal);
}

void Session::warnIfTimed() {
  if (!isStepByStep()) warn();
}

void Session::showHint(bool isShown) {
  showsHint_ = isShown && !isVersus();
  hint_.clear();
  if (!showsHint_ || phase() == Phase::over) return;
  if (phase() != Phase::ready) markAssisted();
  if (isLevel()) return;
  advice();
  hint_ = autopilot_.route();
}

Direction Session::advice() {
  if (!advice_)
    advice_ = game_.withSight([this](const Board& seen) { return autopilot_.choose(seen); });
  return *advice_;
}

// A snake with no move left is not kept waiting for one.
bool Session::waitsForPress() const {
  return isStepByStep() && !isPiloted_ &&
         std::ranges::any_of(allDirections, [this](Direction way) { return !refusalOf(way); });
}

void Session::step() {
  if (contestants_) {
    const Contestants::Directions directions = contestants_->takeDirections(game_);
    run_.play(game_, std::span(directions).first(game_.board().seats()));
  } else {
    run_.play(game_, isPiloted_ ? advice() : turns_.pop(game_.heading()));
  }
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
