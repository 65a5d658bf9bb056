// A game on the board, with its phase and its clock: either a live session or a replay.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "app/phase.h"
#include "replay/run.h"
#include "rules/game.h"

namespace snake {

// How fast a replay or the autopilot is shown.
enum class Pace : std::uint8_t { half, normal, twice, fourTimes, sixteenTimes, turbo };
inline constexpr std::array<std::string_view, 6> paceNames{"0.5", "1", "2", "4", "16", "turbo"};

class Activity {
 public:
  virtual ~Activity() = default;

  virtual const Game& game() const = 0;
  virtual const Run& run() const = 0;
  Settings settings() const {
    Settings now = run().deal.settings;
    now.speed = game().rules().speed;
    return now;
  }
  // From ready or paused.
  virtual void start() { phase_ = Phase::playing; }

  Phase phase() const { return phase_; }
  void pause();

  Pace pace() const { return pace_; }
  void setPace(Pace pace) { pace_ = pace; }

  // Time left over from a step counts towards the next, so every frame rate gives the same speed.
  void addTime(double elapsedMs);
  bool stepIfDue();
  void dropDueSteps();

  // How much of the resume warning is left, from 1 down to 0.
  double warningLeft() const { return warningMs_ / fullWarningMs; }
  // How far the snake has slid into the cells that it holds, from 0 to 1.
  double slide() const;
  // The run's own time, between steps too.
  double timeMs() const { return static_cast<double>(game().stopwatch().elapsedMs) + sinceStepMs_; }

 protected:
  // Sets the phase to over if that was the last step.
  virtual void step() = 0;

  void setPhase(Phase phase) { phase_ = phase; }
  void warn() { warningMs_ = fullWarningMs; }
  // The position was not reached by a step, so there is no slide to show.
  void settle();

 private:
  static constexpr double fullWarningMs = 1000;

  double speedUp() const;

  Phase phase_ = Phase::ready;
  Pace pace_ = Pace::normal;
  double sinceStepMs_ = 0;
  double warningMs_ = 0;
  bool isSettled_ = true;
};

}  // namespace snake
