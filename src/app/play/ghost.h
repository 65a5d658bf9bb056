// A recorded run that keeps time with the live one.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "app/model.h"
#include "formats/save_code.h"
#include "replay/replay.h"

namespace snake {

struct Ghost {
  // The replay must be legal.
  Ghost(Replay played, std::optional<Signature> from)
      : replay(std::move(played)), sender(std::move(from)), meals(mealTimesOf(replay.run())) {
    replay.seek(replay.run().steps);
    result = figuresOf(replay.run(), replay.game());
  }

  Runner runner() const {
    return {!sender, sender ? sender->name : "", shownFigures(result), eligibilityOf(replay.run())};
  }

  GhostRun asStored() const { return {replay.run(), sender}; }

  // The replay must have been moved to that time.
  Frame::Ghost frameAt(double timeMs, Look ownLook) const {
    const Game& game = replay.game();
    const double sinceStepMs = timeMs - static_cast<double>(game.stopwatch().elapsedMs);
    return {game, static_cast<float>(std::min(1.0, sinceStepMs / game.intervalMs())),
            sender ? sender->look : ownLook};
  }

  Replay replay;
  std::optional<Signature> sender;  // none for the player's own
  MealTimes meals;
  Record result;
};

}  // namespace snake
