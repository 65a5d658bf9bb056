#include "app/activity.h"

#include <algorithm>
#include <utility>

namespace snake {

Settings Activity::settings() const {
  Settings now = run().deal.settings;
  now.speed = game().rules().speed;
  return now;
}

Frame Activity::frame(const Preferences& preferences) const {
  const double slide = isSettled_ ? 1 : std::min(1.0, sinceStepMs_ / game().intervalMs());
  return {.game = game(),
          .preferences = preferences,
          .level = run().deal.settings.level,
          .mayTurn = !run().deal.settings.isLevel(),
          .phase = phase_,
          .slide = static_cast<float>(slide),
          .timeMs = timeMs(),
          .warningLeft = static_cast<float>(warningMs_ / fullWarningMs)};
}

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
  const bool isDue = isPressWaiting() || sinceStepMs_ >= game().msUntilNextStep();
  if (phase_ != Phase::playing || isWarning() || !isDue) return false;
  sinceStepMs_ = std::max(0.0, sinceStepMs_ - game().msUntilNextStep());
  isSettled_ = false;
  step();
  addCues(cues);
  if (phase_ == Phase::over) settle();
  if (game().end() == End::won) celebrationMs_ = fullCelebrationMs;
  return true;
}

void Activity::addCues(std::vector<Cue>& cues) const {
  const Point head = game().board().snake().head();
  const double delayMs = game().isOver() ? 0 : contactSlide * game().intervalMs() / speedUp();
  // Any faster, and sounds and bursts are only noise.
  for (const Event& event : pace_ <= Pace::fourTimes ? game().events() : std::span<const Event>()) {
    const CueKind scoreKind = event.twist.empty() ? CueKind::eat : CueKind::prize;
    const CueKind kind = event.kind == Event::Kind::scored ? scoreKind : CueKind::twist;
    const bool isRepeat =
        kind == CueKind::twist && !cues.empty() && cues.back().twist == event.twist;
    if (!isRepeat) cues.push_back({kind, event.cell, event.points, {}, event.twist, delayMs});
  }
  if (game().hasCrashed()) cues.push_back({CueKind::crash, head});
  if (game().end() == End::won) cues.push_back({CueKind::win, head});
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
  if (pace_ != Pace::turbo) return factors[std::to_underlying(pace_)];
  // A good fill takes about cells² / 18 steps, and turbo shows one in about ten seconds.
  const double cells = game().board().grid().cellCount();
  const double stepsPerMs = std::max(0.15, cells * cells / 18 / 10'000);
  return std::max(2 * factors.back(), stepsPerMs * game().intervalMs());
}

}  // namespace snake
