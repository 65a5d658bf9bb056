// A game on the board, with its phase and its clock: either a live session or a replay.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "app/cue.h"
#include "app/frame.h"
#include "replay/run.h"

namespace snake {

// How fast a replay or the autopilot is shown.
enum class Pace : std::uint8_t { half, normal, twice, fourTimes, sixteenTimes, turbo };
inline constexpr std::array<std::string_view, 6> paceNames{"0.5", "1", "2", "4", "16", "turbo"};

class Activity {
 public:
  virtual ~Activity() = default;

  virtual const Game& game() const = 0;
  virtual const Run& run() const = 0;
  // With the speed as it is now.
  Settings settings() const;
  // The player's. A match is won if any person has won it.
  End end() const;
  Frame frame(const Preferences& preferences) const;

  Phase phase() const { return phase_; }
  // From ready or paused.
  virtual void start() { phase_ = Phase::playing; }
  void pause();

  Pace pace() const { return pace_; }
  void setPace(Pace pace);

  // Playing, and not waiting on the player for each step.
  bool isMoving() const { return phase_ == Phase::playing && !waitsForPress(); }
  // False when nothing will change until the next command.
  bool needsTime() const;
  // Time left over from a step counts towards the next, so every frame rate gives the same speed.
  void addTime(double elapsedMs);
  bool stepIfDue(std::vector<Cue>& cues);
  virtual bool isPressWaiting() const { return false; }
  // Whether steps may come due faster than they can be made, and be dropped.
  bool isRushing() const { return pace_ > Pace::normal || isPressWaiting() || isHurried(); }
  void dropDueSteps();

  // Play is about to resume.
  bool isWarning() const { return warningMs_ > 0; }
  // 3, 2, 1 before the snakes of a match move, and otherwise 0.
  int countdown() const;
  // A win is being cheered, and the result must wait.
  bool isCelebrating() const { return celebrationMs_ > 0; }
  void endCelebration() { celebrationMs_ = 0; }
  // The run's own time, between steps too.
  double timeMs() const { return static_cast<double>(game().stopwatch().elapsedMs) + sinceStepMs_; }

 protected:
  // Sets the phase to over if that was the last step.
  virtual void step() = 0;
  // Step by step, a press brings the next step, and the clock only slides the last one into view.
  virtual bool waitsForPress() const { return false; }
  // Does some of the work that the coming step needs, and says whether it is all done.
  virtual bool prepareStep() { return true; }

  void setPhase(Phase phase) { phase_ = phase; }
  void warn() { warningMs_ = fullWarningMs(); }
  // The position was not reached by a step, so there is no slide to show.
  void settle();

 private:
  static constexpr double fullCelebrationMs = 1800;

  double fullWarningMs() const;
  bool isHurried() const;
  double speedUp() const;
  double restingMs() const;
  void countDown(std::vector<Cue>& cues);
  void addCues(std::vector<Cue>& cues) const;

  Phase phase_ = Phase::ready;
  Pace pace_ = Pace::normal;
  double sinceStepMs_ = 0;
  double warningMs_ = 0;
  double celebrationMs_ = 0;
  int counted_ = 0;  // the latest number that had its cue
  bool isSettled_ = true;
};

}  // namespace snake
