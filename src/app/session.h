// A live run: the game, its recording, and whoever is steering it.
#pragma once

#include <optional>
#include <vector>

#include "app/activity.h"
#include "app/turn_queue.h"
#include "content/daily.h"
#include "players/autopilot/autopilot.h"
#include "replay/replay.h"

namespace snake {

class Session : public Activity {
 public:
  explicit Session(const Deal& deal);
  // Paused at the replay's position, which must not be the end of the game.
  explicit Session(const Replay& replay);

  const Game& game() const override { return game_; }
  const Run& run() const override { return run_; }
  void start() override;

  bool isUnderWay() const { return phase() == Phase::playing || phase() == Phase::paused; }

  // From ready, it also starts the run. While paused or over it is dropped, and returns false.
  bool turn(Direction direction);
  // Where the head points: at the next turn, as soon as that is queued.
  Direction facing() const { return turns_.peek(game_.heading()); }

  void changeSpeed(int speed) { run_.changeSpeed(game_, speed); }
  void giveUp();
  void markAssisted() { run_.assisted = true; }

  bool isPiloted() const { return isPiloted_; }
  void handOver();
  void takeControl();
  bool isWinCertain() const { return autopilot_.guaranteed(); }

  void showHint(bool isShown);
  const std::vector<Point>& hint() const { return hint_; }

 protected:
  void step() override;

 private:
  Direction advice();
  void releaseAutopilot();
  void finish();

  Game game_;
  Run run_;
  TurnQueue turns_;
  Autopilot autopilot_;
  std::optional<Direction> advice_;  // for the coming step
  std::vector<Point> hint_;
  bool isPiloted_ = false;
  bool showsHint_ = false;
};

}  // namespace snake
