#include "app/activity.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/step_cues.h"
#include "app/versus/moments.h"

namespace snake {

Settings Activity::settings() const {
  Settings now = run().deal.settings;
  now.speed = game().rules().speed;
  return now;
}

End Activity::end() const {
  const Settings& settings = run().deal.settings;
  const bool isWon = settings.isVersus() && hasPersonWon(game(), settings);
  return isWon ? End::won : game().end(settings.ownSeat());
}

Frame Activity::frame(const Preferences& preferences) const {
  const double slide = isSettled_ ? 1 : std::min(1.0, sinceStepMs_ / game().intervalMs());
  return {.game = game(),
          .preferences = preferences,
          .level = run().deal.settings.level,
          .mayTurn = !run().deal.settings.isLevel(),
          .phase = phase_,
          .ownSeat = run().deal.settings.ownSeat(),
          .slide = static_cast<float>(slide),
          .timeMs = timeMs(),
          .warningLeft =
              game().match() != nullptr ? 0 : static_cast<float>(warningMs_ / fullWarningMs())};
}

// A match counts down from three, and more slowly while its players are first finding themselves.
double Activity::fullWarningMs() const {
  if (game().match() == nullptr) return 1000;
  return game().steps() == 0 ? 2400 : Match::restBeforeRoundMs;
}

int Activity::countdown() const {
  const Match* match = game().match();
  if (match == nullptr || match->isRoundOver() || phase_ != Phase::playing) return 0;
  const double restLeftMs = std::max(0.0, game().world().restMs - sinceStepMs_);
  return static_cast<int>(
      std::ceil(3 * std::min(1.0, (warningMs_ + restLeftMs) / fullWarningMs())));
}

void Activity::countDown(std::vector<Cue>& cues) {
  const int number = countdown();
  if (std::exchange(counted_, number) != number && phase_ == Phase::playing && !isRushing())
    cues.push_back({number > 0 ? CueKind::count : CueKind::go});
}

bool Activity::isHurried() const { return isLeftToRivals(game(), run().deal.settings); }

void Activity::pause() {
  if (phase_ != Phase::playing) return;
  phase_ = Phase::paused;
  warningMs_ = 0;
}

void Activity::setPace(Pace pace) {
  pace_ = pace;
  dropDueSteps();
}

bool Activity::needsTime() const {
  const bool isResting = waitsForPress() && !isPressWaiting() && sinceStepMs_ >= restingMs();
  return isCelebrating() || (phase_ == Phase::playing && !isResting);
}

void Activity::addTime(double elapsedMs) {
  celebrationMs_ = std::max(0.0, celebrationMs_ - elapsedMs);
  if (phase_ != Phase::playing) return;
  constexpr double longestFrameMs = 100;  // more is never caught up
  elapsedMs = std::min(elapsedMs, longestFrameMs);
  const double spentWarning = std::min(warningMs_, elapsedMs);
  warningMs_ -= spentWarning;
  sinceStepMs_ += (elapsedMs - spentWarning) * speedUp();
  if (waitsForPress()) sinceStepMs_ = std::min(sinceStepMs_, restingMs());
}

// Just short of the next step, so that a ghost does not take it first.
double Activity::restingMs() const { return game().intervalMs() - 0.01; }

bool Activity::stepIfDue(std::vector<Cue>& cues) {
  countDown(cues);
  if (phase_ != Phase::playing) return false;
  if (!prepareStep()) {
    sinceStepMs_ = std::min<double>(sinceStepMs_, game().msUntilNextStep());
    return false;
  }
  const bool isDue = isPressWaiting() || sinceStepMs_ >= game().msUntilNextStep();
  if (isWarning() || !isDue) return false;
  const bool wasHurried = isHurried();
  sinceStepMs_ = std::max(0.0, sinceStepMs_ - game().msUntilNextStep());
  isSettled_ = false;
  step();
  addCues(cues);
  if (phase_ == Phase::over) settle();
  if (wasHurried && !isHurried()) sinceStepMs_ = 0;  // or the round's end would be hurried too
  if (game().isOver() && end() == End::won) celebrationMs_ = fullCelebrationMs;
  return true;
}

void Activity::addCues(std::vector<Cue>& cues) const {
  const double delayMs = game().isOver() ? 0 : contactSlide * game().intervalMs() / speedUp();
  // Any faster, and sounds and bursts are only noise.
  if (pace_ <= Pace::fourTimes && !isHurried())
    addEventCues(game(), run().deal.settings, delayMs, cues);
  addOutcomeCues(game(), run().deal.settings, cues);
}

void Activity::dropDueSteps() {
  sinceStepMs_ = std::min<double>(sinceStepMs_, game().intervalMs());
}

void Activity::settle() {
  sinceStepMs_ = 0;
  warningMs_ = 0;
  celebrationMs_ = 0;
  isSettled_ = true;
}

double Activity::speedUp() const {
  constexpr std::array factors{0.5, 1.0, 2.0, 4.0, 16.0};
  constexpr double hurriedStepMs = 8;
  const double least = isHurried() ? game().intervalMs() / hurriedStepMs : 0;
  if (pace_ != Pace::turbo) return std::max(least, factors[std::to_underlying(pace_)]);
  // A good fill takes about cells² / 18 steps, and turbo shows one in about ten seconds.
  const double cells = game().board().grid().cellCount();
  const double stepsPerMs = std::max(0.15, cells * cells / 18 / 10'000);
  return std::max(2 * factors.back(), stepsPerMs * game().intervalMs());
}

}  // namespace snake
