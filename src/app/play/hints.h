// When a hint is shown, and when a level offers one.
#pragma once

#include <optional>

#include "app/play/level_guide.h"
#include "app/play/session.h"

namespace snake {

class Hints {
 public:
  // The switch, which lasts from run to run.
  bool isOn() const { return isOn_; }
  void toggle(Session& session) {
    isOn_ = !isOn_;
    apply(session, isOn_);
  }

  void beginRun(Session& session) { apply(session, isOn_); }
  void showForThisRun(Session& session) { apply(session, true); }

  // A try that has ended, or has been dropped.
  void noteTry(const Session& session) {
    const Settings level = levelOf(session);
    if (session.run().steps == 0) return;
    if (level != failedLevel_ || session.game().end() == End::won) failures_ = 0;
    failedLevel_ = level;
    if (session.game().end() != End::won) ++failures_;
  }

  bool isOffered(const Session& session) const {
    constexpr int failuresBeforeOffer = 3;
    const bool isBetweenTries =
        session.phase() == Phase::over || (session.phase() == Phase::ready && !guide_);
    return session.isLevel() && failures_ >= failuresBeforeOffer && isBetweenTries &&
           levelOf(session) == failedLevel_;
  }

  // Null unless a level's hint is showing.
  const LevelGuide* guide() const { return guide_ ? &*guide_ : nullptr; }
  void afterStep(const Session& session) {
    if (guide_) guide_->follow(session.game());
  }
  void work(const Session& session, Host& host) {
    if (guide_) guide_->work(session.game(), host);
  }

 private:
  static Settings levelOf(const Session& session) {
    Settings atAnySpeed = session.run().deal.settings;
    atAnySpeed.speed = stepByStep;
    return atAnySpeed;
  }

  void apply(Session& session, bool isShown) {
    session.showHint(isShown);
    guide_.reset();
    if (isShown && session.isLevel()) guide_.emplace(session.game());
  }

  bool isOn_ = false;
  std::optional<LevelGuide> guide_;
  Settings failedLevel_;
  int failures_ = 0;
};

}  // namespace snake
