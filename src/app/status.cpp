#include "app/status.h"

namespace snake {
namespace {

std::vector<Split> splitsOf(const Stopwatch& time, const Stopwatch& best) {
  std::vector<Split> splits;
  for (std::size_t index = 0; index < splitFoodCounts.size() && time.splitsMs[index] > 0; ++index) {
    splits.push_back({splitFoodCounts[index], static_cast<double>(time.splitsMs[index]),
                      static_cast<double>(best.splitsMs[index])});
  }
  return splits;
}

void describeSession(Status& status, const App& app) {
  const Session& session = app.session();
  const Standing& standing = app.standing();
  const bool mayBeBest = session.phase() != Phase::over || standing.rank == 1;
  status.isNewBest = mayBeBest && standing.isBeatenBy(session.run(), status.score);
  status.best = status.isNewBest ? status.score : standing.best.score;
  status.hasBeatenBest = status.isNewBest && standing.best.score > 0;
  status.rank = standing.rank;
  status.splits = splitsOf(session.game().stopwatch(), standing.best.time);
  status.dailyDay = standing.dailyDay;
  status.isPiloted = session.isPiloted() && session.isUnderWay();
  status.wasPiloted = session.isPiloted() && !session.isUnderWay();
  status.isWinCertain = status.isPiloted && session.isWinCertain();
  if (const Replay* ghost = app.ghost()) {
    status.isRacing = true;
    status.lead = status.score - ghost->game().score();
  }
}

}  // namespace

Status statusOf(const App& app) {
  const Activity& shown = app.shown();
  const Game& game = shown.game();
  Status status{.phase = shown.phase(),
                .end = game.end(),
                .question = app.question(),
                .score = game.score(),
                .length = game.board().snake().length(),
                .seconds = static_cast<int>(game.stopwatch().elapsedMs / 1000),
                .isWarning = shown.warningLeft() > 0,
                .isAssisted = shown.run().assisted,
                .hasChangedSpeed = !shown.run().speedChanges.empty(),
                .isWatching = app.isWatching(),
                .dailyBest = app.standing().dailyBest,
                .streak = app.standing().streak,
                .isChecking = app.referee().isBusy(),
                .percentChecked = app.referee().isBusy() ? app.referee().percentDone() : 0,
                .hasRoomForMaze = shown.settings().hasRoomForMaze()};
  if (app.isWatching()) {
    status.replayStep = game.steps();
    status.replaySteps = shown.run().steps;
  } else {
    describeSession(status, app);
  }
  return status;
}

}  // namespace snake
