// A live run: the game, its recording, and whoever is steering it.
#pragma once

#include <optional>
#include <vector>

#include "app/activity.h"
#include "app/play/turn_queue.h"
#include "app/versus/contestants.h"
#include "players/autopilot/autopilot.h"

namespace snake {

// Why a press would do harm.
enum class Refusal : std::uint8_t { backwards, blocked };
inline constexpr std::array<std::string_view, 2> refusalNames{"backwards", "blocked"};

class Session : public Activity {
 public:
  explicit Session(const Deal& deal);
  // Paused, part of the way through. With a pace, the autopilot has it.
  Session(Game game, Run run, std::optional<Pace> pilotPace);

  const Game& game() const override { return game_; }
  const Run& run() const override { return run_; }
  void start() override;
  bool isPressWaiting() const override { return !turns_.isEmpty() && waitsForPress(); }

  bool isUnderWay() const { return phase() == Phase::playing || phase() == Phase::paused; }
  bool isLevel() const { return run_.deal.settings.isLevel(); }
  bool isVersus() const { return contestants_.has_value(); }
  bool isStepByStep() const { return game_.rules().speed == stepByStep; }

  std::optional<Refusal> refusalOf(Direction direction) const;
  // It must be playing. False if the press changes nothing.
  bool turn(Direction direction, Seat seat = 0);
  Direction facing(Seat seat) const;
  // Rivals may think again.
  void beginFrame();

  void changeSpeed(int speed);
  void giveUp();
  void markAssisted() { run_.assisted = true; }

  bool isPiloted() const { return isPiloted_; }
  std::optional<Pace> pilotPace() const {
    return isPiloted_ ? std::optional(pace()) : std::nullopt;
  }
  void handOver();
  void takeControl();
  bool isWinCertain() const { return autopilot_.guaranteed(); }

  // The route is the autopilot's. On a level it is left to the caller.
  void showHint(bool isShown);
  const std::vector<Point>& hint() const { return hint_; }

 protected:
  void step() override;
  bool waitsForPress() const override;
  bool prepareStep() override { return !contestants_ || contestants_->think(game_); }

 private:
  Direction advice();
  void releaseAutopilot();
  void warnIfTimed();
  void finish();

  Game game_;
  Run run_;
  TurnQueue turns_;
  std::optional<Contestants> contestants_ = contestantsFor(run_.deal.settings);
  Autopilot autopilot_;
  std::optional<Direction> advice_;  // for the coming step
  std::vector<Point> hint_;
  bool isPiloted_ = false;
  bool showsHint_ = false;
};

}  // namespace snake
