// A recorded run being watched.
#pragma once

#include <utility>

#include "app/activity.h"
#include "replay/replay.h"

namespace snake {

class Theatre : public Activity {
 public:
  // The replay must be legal.
  explicit Theatre(Replay replay) : replay_(std::move(replay)) {
    setPhase(Phase::playing);
    seek(0);
  }

  const Game& game() const override { return replay_.game(); }
  const Run& run() const override { return replay_.run(); }
  const Replay& replay() const { return replay_; }

  void seek(int step) {
    replay_.seek(step);
    settle();
    if (phase() == Phase::over) setPhase(Phase::paused);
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
