#include "replay/replay.h"

#include <algorithm>
#include <utility>

namespace snake {
namespace {

// A checkpoint of the largest board takes 60 KB, and 40 KB more for each further snake.
constexpr int mostCheckpoints = 64;
constexpr int leastCheckpointSpacing = 4096;

}  // namespace

Replay::Replay(Run run)
    : run_(std::move(run)),
      position_(run_),
      checkpoints_{position_},
      checkpointSpacing_(std::max(leastCheckpointSpacing, run_.steps / mostCheckpoints + 1)) {}

Replay::Check Replay::check(int steps) {
  int untilCheckpoint = checkpointSpacing_ - game().steps() % checkpointSpacing_;
  for (; steps > 0 && !isAtEnd(); --steps) {
    position_.step(run_);
    if (--untilCheckpoint > 0) continue;
    checkpoints_.push_back(position_);
    untilCheckpoint = checkpointSpacing_;
  }
  if (!isAtEnd()) return Check::unfinished;
  return position_.matches(run_) ? Check::legal : Check::illegal;
}

void Replay::step() {
  if (!isAtEnd()) position_.step(run_);
}

void Replay::seek(int step) {
  step = std::clamp(step, 0, run_.steps);
  const Playback& nearest = checkpoints_[static_cast<std::size_t>(step / checkpointSpacing_)];
  if (game().steps() > step || game().steps() < nearest.game().steps()) position_ = nearest;
  while (game().steps() < step) position_.step(run_);
}

void Replay::seekTime(std::int64_t elapsedMs) {
  const auto timeOf = [](const Playback& position) {
    return position.game().stopwatch().elapsedMs;
  };
  if (timeOf(position_) > elapsedMs) {
    position_ = *std::prev(std::ranges::upper_bound(checkpoints_, elapsedMs, {}, timeOf));
  }
  while (!isAtEnd() && timeOf(position_) + game().msUntilNextStep() <= elapsedMs)
    position_.step(run_);
}

}  // namespace snake
