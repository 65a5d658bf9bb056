#include "app/modes.h"

#include <memory>
#include <utility>

namespace snake {

const Mode& Modes::top() const {
  if (watching_) return *watching_;
  if (const Editing* shown = editing()) return *shown;
  return playing_;
}

void Modes::watch(Replay replay, std::optional<Signature> sender) {
  playing_.pause();
  services_.question.reset();
  watching_.emplace(services_, std::move(replay), std::move(sender));
}

void Modes::closeReplay() {
  if (!watching_) return;
  watching_.reset();
  services_.cues.push_back({CueKind::reset});
}

Playing& Modes::uncover() {
  closeReplay();
  workshop_.close();
  return playing_;
}

// A match has no one snake to race, so its board and seats are played instead.
void Modes::race(Ghost ghost) {
  const Settings settings = ghost.replay.run().deal.settings;
  if (settings.isVersus()) {
    uncover().askToDeal(Versus{}, [this, settings] { services_.choices.adopt(settings); });
  } else {
    uncover().askToDeal(Race{std::make_shared<Ghost>(std::move(ghost))});
  }
}

void Modes::pauseAll() {
  if (watching_) watching_->perform(Action::pause);
  if (Editing* shown = editing()) shown->release();
  playing_.pause();
}

}  // namespace snake
