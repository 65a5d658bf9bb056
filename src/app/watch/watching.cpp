#include "app/watch/watching.h"

#include <utility>

namespace snake {

Watching::Watching(Services& services, Replay replay, std::optional<Signature> sender)
    : services_(services), ghost_(replay, std::move(sender)), viewer_(std::move(replay)) {
  services_.cues.push_back({CueKind::reset});
  if (!ghost_.sender) viewer_.start();
}

Frame Watching::frame() const {
  Frame frame = viewer_.frame(services_.choices.preferences());
  if (ghost_.sender) frame.look = ghost_.sender->look;
  return frame;
}

void Watching::describe(Model& model) const {
  model.drawing = title_;
  model.replay =
      ReplayModel{ghost_.runner(), isChallenge(), viewer_.game().steps(), viewer_.run().steps};
  if (viewer_.phase() == Phase::over && !viewer_.isCelebrating())
    model.result = Result{viewer_.end()};
}

bool Watching::allows(Action action) const {
  using enum Action;
  const Phase phase = viewer_.phase();
  switch (action) {
    case start: return phase == Phase::ready || phase == Phase::paused;
    case pause: return phase == Phase::playing;
    case watch: return isChallenge();
    case stepBack: return viewer_.game().steps() > 0;
    case stepForward:
    case skipToEnd: return phase != Phase::over;
    case go:
    case toggle:
    case restart:
    case race:
    case closeReplay: return true;
    default: return false;
  }
}

void Watching::perform(Action action) {
  const Phase phase = viewer_.phase();
  switch (action) {
    case Action::start:
    case Action::watch: viewer_.start(); break;
    case Action::pause: viewer_.pause(); break;
    case Action::toggle: phase == Phase::playing ? viewer_.pause() : go(); break;
    case Action::go: go(); break;
    case Action::restart: playFromStart(); break;
    case Action::stepBack:
    case Action::stepForward:
      viewer_.pause();
      seek(viewer_.game().steps() + (action == Action::stepBack ? -1 : 1));
      break;
    case Action::skipToEnd: seek(viewer_.run().steps); break;
    default: break;
  }
}

void Watching::steer(Direction direction, Device /*device*/) {
  if (direction != Direction::left && direction != Direction::right) return;
  const Action action = direction == Direction::left ? Action::stepBack : Action::stepForward;
  if (allows(action)) perform(action);
}

void Watching::seek(int step) {
  viewer_.seek(step);
  services_.cues.push_back({CueKind::reset});
}

void Watching::go() { viewer_.phase() == Phase::over ? playFromStart() : viewer_.start(); }

void Watching::playFromStart() {
  seek(0);
  viewer_.start();
}

}  // namespace snake
