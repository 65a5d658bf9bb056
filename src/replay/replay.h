// A run that is checked by playing it through, and can then be shown at any step.
#pragma once

#include <cstdint>
#include <vector>

#include "replay/playback.h"
#include "replay/run.h"

namespace snake {

class Replay {
 public:
  enum class Check : std::uint8_t { unfinished, legal, illegal };

  explicit Replay(Run run);

  // Plays up to that many more steps, so that a long run can be checked without freezing a page.
  // A legal run is left at its end.
  Check check(int steps = maxSteps);

  const Run& run() const { return run_; }
  const Game& game() const { return position_.game(); }
  bool isAtEnd() const { return position_.isAtEnd(run_); }
  Run runSoFar() const { return position_.runSoFar(run_); }

  // Only for a legal run.
  void step();
  void seek(int step);
  void seekTime(std::int64_t elapsedMs);

 private:
  Run run_;
  Playback position_;
  std::vector<Playback> checkpoints_;
  int checkpointSpacing_;
};

}  // namespace snake
