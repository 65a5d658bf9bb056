// The player's own game: what each key and button does to the run on the board.
#pragma once

#include <functional>
#include <optional>

#include "app/mode.h"
#include "app/play/hints.h"
#include "app/play/live_run.h"
#include "app/versus/controls.h"

namespace snake {

class Playing : public Mode {
 public:
  explicit Playing(Services& services);
  Playing(const Playing&) = delete;
  Playing& operator=(const Playing&) = delete;

  const Activity& activity() const override { return session(); }
  Frame frame() const override;
  void describe(Model& model) const override;
  bool allows(Action action) const override;
  void perform(Action action) override;
  void steer(Direction direction, Device device) override;
  void setPace(Pace pace) override;
  void addTime(double elapsedMs) override;
  bool stepIfDue() override;
  void dropDueSteps() override { session().dropDueSteps(); }

  LiveRun& run() { return run_; }
  const LiveRun& run() const { return run_; }
  const Attempt& attempt() const { return run_.attempt(); }
  bool showsHint() const { return hints_.isOn(); }
  bool isTryingDraft() const;
  bool needsTime() const;
  void endFrame(double elapsedMs);

  void steerByScript(Direction direction);
  void pause();
  // A new board, after asking if the run has scored. prepare() is called first, on a yes.
  void askToDeal(Purpose purpose, std::function<void()> prepare = [] {});
  void changeSpeed(int speed);

 private:
  Session& session() { return run_.attempt().session(); }
  const Session& session() const { return attempt().session(); }

  void greetRun();
  void start();
  void playVersus();
  void steerInMatch(Direction direction, Device device);
  void go();
  void moveOn();
  void showResult();
  bool holdResult();
  void toggleAutopilot();
  void toggleHint();
  bool mayUndoStep() const;
  void undoStep();
  std::optional<int> nextLevel() const;
  void deal(Purpose purpose);
  void ask(QuestionKind kind, std::function<void()> onYes);

  Services& services_;
  LiveRun run_;
  Hints hints_;
  Controls controls_;
  std::optional<Refusal> refusal_;
  TwistSet newTwists_ = 0;
  double resultHoldMs_ = 0;
  bool isUnattended_ = false;  // the match began by itself, and nobody has steered yet
};

}  // namespace snake
