// A run's figures, as the page shows them.
#pragma once

#include <vector>

#include "replay/margin.h"

namespace snake {

struct Figures {
  int score = 0;
  int length = 0;
  double timeMs = 0;
  int moves = 0;  // of a level, or a run played step by step
  // Which of these to lead with: the score, or else the time or moves of a run that met its goal.
  Unit headline{};
  std::vector<int> rounds{};  // of a match, by seat, which then lead instead

  bool operator==(const Figures&) const = default;
};

inline Figures shownFigures(const Record& record) {
  const Settings& settings = record.deal.settings;
  return {.score = record.score,
          .length = record.length,
          .timeMs = static_cast<double>(record.time.elapsedMs),
          .moves = settings.speed == stepByStep || settings.isLevel() ? record.moves : 0,
          .headline = record.reachedGoal ? unitOf(settings) : Unit::points,
          .rounds = record.rounds};
}

}  // namespace snake
