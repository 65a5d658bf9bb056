// The player's own game. Every way in which a run begins or ends goes through here, so that what it
// has earned is recorded once, whatever happens next.
#pragma once

#include <functional>
#include <optional>

#include "app/mode.h"
#include "app/play/attempt.h"
#include "app/play/autosave.h"
#include "app/play/hints.h"
#include "app/play/run_loader.h"

namespace snake {

class Playing : public Mode {
 public:
  explicit Playing(Services& services);
  Playing(const Playing&) = delete;
  Playing& operator=(const Playing&) = delete;

  const Activity& activity() const override { return attempt_.session(); }
  Frame frame() const override;
  void describe(Model& model) const override;
  bool allows(Action action) const override;
  void perform(Action action) override;
  void steer(Direction direction) override;
  void setPace(Pace pace) override;
  void addTime(double elapsedMs) override;
  bool stepIfDue() override;
  void dropDueSteps() override { session().dropDueSteps(); }

  const Attempt& attempt() const { return attempt_; }
  const DailyModel& today() const { return today_; }
  bool showsHint() const { return hints_.isOn(); }
  const JourneyProgress& journey() const { return journey_; }
  bool needsTime() const;
  void endFrame(double elapsedMs);

  void steerByScript(Direction direction);
  void pause();
  // A new board, after asking if the run has scored. prepare() is called first, on a yes.
  void askToDeal(Purpose purpose, std::function<void()> prepare = [] {});
  void changeSpeed(int speed);

  // It does nothing once the player has had a run of their own on the board.
  void loadLastVisit();
  // The date, or what other tabs have stored, may have changed.
  void refresh();
  void cancelChecks();

 private:
  Session& session() { return attempt_.session(); }
  const Session& session() const { return attempt_.session(); }
  Attempt newAttempt(Purpose purpose);
  RunId newId();

  void start();
  void go();
  bool holdResult();
  void toggleAutopilot();
  void toggleHint();
  void takeBack();
  void undo();
  bool mayUndoStep() const;
  void undoStep();
  std::optional<int> nextLevel() const;

  void deal(Purpose purpose);
  void resume(Attempt attempt);
  void install(Attempt attempt);
  void setUp();
  void drop();
  void giveUp();
  void conclude();
  void bank();
  void readRecords();
  bool catchUp();
  void ask(QuestionKind kind, std::function<void()> onYes);

  Services& services_;
  TabMemory memory_;
  Autosave autosave_;
  RunLoader loader_;
  Attempt attempt_;
  std::optional<Attempt> dropped_;  // for Undo
  RunVerifier::Ticket check_;       // of the attempt's pacer or take-back
  Hints hints_;
  DailyModel today_;
  JourneyProgress journey_;
  std::optional<Refusal> refusal_;
  TwistSet newTwists_ = 0;
  bool awaitsLastVisit_ = true;
  double resultHoldMs_ = 0;
};

}  // namespace snake
