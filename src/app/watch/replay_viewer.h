// A recorded run being watched.
#pragma once

#include <utility>

#include "app/activity.h"
#include "replay/replay.h"

namespace snake {

class ReplayViewer : public Activity {
 public:
  // The replay must be legal. It waits at its start.
  explicit ReplayViewer(Replay replay) : replay_(std::move(replay)) { replay_.seek(0); }

  const Game& game() const override { return replay_.game(); }
  const Run& run() const override { return replay_.run(); }

  void start() override {
    Activity::start();
    stopAtEnd();
  }

  void seek(int step) {
    replay_.seek(step);
    settle();
    if (phase() != Phase::playing) setPhase(Phase::paused);
    stopAtEnd();
  }

 protected:
  void step() override {
    replay_.step();
    stopAtEnd();
  }

 private:
  void stopAtEnd() {
    if (replay_.isAtEnd()) setPhase(Phase::over);
  }

  Replay replay_;
};

}  // namespace snake
