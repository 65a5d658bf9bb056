// Everything that the page shows in words, as plain values.
#pragma once

#include <string>
#include <vector>

#include "app/app.h"

namespace snake {

struct Split {
  int food = 0;
  double timeMs = 0;
  double bestMs = 0;  // zero if the best run did not get that far

  bool operator==(const Split&) const = default;
};

struct Status {
  Phase phase{};
  End end{};
  Question question{};
  int score = 0;
  int best = 0;
  int length = 0;
  int seconds = 0;
  int rank = 0;
  bool isNewBest = false;
  bool hasBeatenBest = false;  // a new best, where there was an old one
  bool isWarning = false;
  bool isAssisted = false;
  bool hasChangedSpeed = false;
  bool isPiloted = false;
  bool wasPiloted = false;  // at the end of the run
  bool isWinCertain = false;
  bool isWatching = false;
  int replayStep = 0;
  int replaySteps = 0;
  bool isRacing = false;
  int lead = 0;  // in points, over the ghost
  int dailyDay = 0;
  int dailyBest = 0;
  int streak = 0;
  bool isChecking = false;
  int percentChecked = 0;
  bool hasRoomForMaze = false;
  std::vector<Split> splits{};

  bool operator==(const Status&) const = default;
};

Status statusOf(const App& app);

}  // namespace snake
