// A replay on the board, over the player's own game.
#pragma once

#include <optional>

#include "app/mode.h"
#include "app/play/ghost.h"
#include "app/services.h"
#include "app/watch/replay_viewer.h"

namespace snake {

class Watching : public Mode {
 public:
  // The player's own run plays at once. One that has a sender is a challenge, and waits.
  Watching(Services& services, Replay replay, std::optional<Signature> sender);

  const Activity& activity() const override { return viewer_; }
  Frame frame() const override;
  void describe(Model& model) const override;
  bool allows(Action action) const override;
  void perform(Action action) override;
  void steer(Direction direction, Device device) override;
  void setPace(Pace pace) override { viewer_.setPace(pace); }
  void addTime(double elapsedMs) override { viewer_.addTime(elapsedMs); }
  bool stepIfDue() override { return viewer_.stepIfDue(services_.cues); }
  void dropDueSteps() override { viewer_.dropDueSteps(); }

  bool isChallenge() const { return viewer_.phase() == Phase::ready; }
  // A match that has come from a link waits to be watched instead.
  bool awaitsRace() const { return isChallenge() && viewer_.game().match() == nullptr; }
  const Ghost& ghost() const { return ghost_; }
  void seek(int step);

 private:
  void go();
  void playFromStart();

  Services& services_;
  Ghost ghost_;
  ReplayViewer viewer_;
  std::optional<LevelTitle> title_ = services_.levels.titleOf(viewer_.settings().drawing);
};

}  // namespace snake
