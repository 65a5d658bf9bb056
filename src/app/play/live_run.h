// The player's run on the board. Every way in which one begins or ends goes through here, so that
// what it has earned is recorded once, whatever happens next.
#pragma once

#include <functional>
#include <optional>

#include "app/play/attempt.h"
#include "app/play/autosave.h"
#include "app/play/run_loader.h"

namespace snake {

class LiveRun {
 public:
  // onNewRun is called whenever another run has taken the board.
  LiveRun(Services& services, std::function<void()> onNewRun);
  LiveRun(const LiveRun&) = delete;
  LiveRun& operator=(const LiveRun&) = delete;

  Attempt& attempt() { return attempt_; }
  const Attempt& attempt() const { return attempt_; }
  const DailyModel& today() const { return today_; }
  const JourneyProgress& journey() const { return journey_; }
  const std::optional<LevelTitle>& title() const { return title_; }
  const std::vector<Tally>& tallies() const { return tallies_; }

  void start();
  void afterStep(int scoreBefore);
  void endFrame(double elapsedMs);
  void save() { autosave_.saveNow(attempt_); }
  // Records what has been earned so far. It must come before anything that ends eligibility.
  void bank();

  void deal(Purpose purpose);
  // For a run that nobody has played: the next takes its place, and it leaves no trace.
  void discard();
  void giveUp();
  bool mayBringBack() const { return dropped_.has_value(); }
  void bringBack();
  void forgetDropped() { dropped_.reset(); }
  void takeBack();
  void undoStep();

  // It does nothing once the player has had a run of their own on the board.
  void loadLastVisit();
  // The date, or what other tabs have stored, may have changed.
  void refresh();
  // True if the board that is waiting has gone out of date, and is being replaced.
  bool catchUp();
  void cancelChecks();

 private:
  Session& session() { return attempt_.session(); }
  Attempt newAttempt(Purpose purpose);
  RunId newId();
  void resume(Attempt attempt);
  void install(Attempt attempt);
  void keepForUndo();
  void drop();
  void conclude();
  void readRecords();
  void readRecordsAndGhost();

  Services& services_;
  std::function<void()> onNewRun_;
  TabMemory memory_;
  Autosave autosave_;
  RunLoader loader_;
  Attempt attempt_;
  std::optional<Attempt> dropped_;  // for Undo
  RunVerifier::Ticket check_;       // of the attempt's pacer or take-back
  std::int64_t playedSinceDropMs_ = 0;
  DailyModel today_;
  JourneyProgress journey_;
  std::optional<LevelTitle> title_;
  std::vector<Tally> tallies_;
  bool awaitsLastVisit_ = true;
};

}  // namespace snake
