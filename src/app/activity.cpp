#include "app/activity.h"

#include <algorithm>
#include <utility>

namespace snake {

void Activity::pause() {
  if (phase_ != Phase::playing) return;
  phase_ = Phase::paused;
  warningMs_ = 0;
}

void Activity::addTime(double elapsedMs) {
  if (phase_ != Phase::playing) return;
  const double spentWarning = std::min(warningMs_, elapsedMs);
  warningMs_ -= spentWarning;
  sinceStepMs_ += (elapsedMs - spentWarning) * speedUp();
}

bool Activity::stepIfDue() {
  if (phase_ != Phase::playing || warningMs_ > 0 || sinceStepMs_ < game().msUntilNextStep())
    return false;
  sinceStepMs_ -= game().msUntilNextStep();
  isSettled_ = false;
  step();
  if (phase_ == Phase::over) settle();
  return true;
}

void Activity::dropDueSteps() {
  sinceStepMs_ = std::min<double>(sinceStepMs_, game().intervalMs());
}

double Activity::slide() const {
  return isSettled_ ? 1 : std::min(1.0, sinceStepMs_ / game().intervalMs());
}

void Activity::settle() {
  sinceStepMs_ = 0;
  warningMs_ = 0;
  isSettled_ = true;
}

double Activity::speedUp() const {
  constexpr std::array factors{0.5, 1.0, 2.0, 4.0, 16.0};
  if (pace_ != Pace::turbo) return factors[std::to_underlying(pace_)];
  // A good fill takes about cells² / 18 steps, and turbo shows one in about ten seconds.
  const double cells = game().board().grid().cellCount();
  const double stepsPerMs = std::max(0.15, cells * cells / 18 / 10'000);
  return std::max(2 * factors.back(), stepsPerMs * game().intervalMs());
}

}  // namespace snake
