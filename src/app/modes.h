// Which mode has the board. The player's game is always there; the Workshop may lie over it, and a
// replay over both.
#pragma once

#include <functional>
#include <optional>

#include "app/edit/workshop.h"
#include "app/play/playing.h"
#include "app/watch/watching.h"

namespace snake {

class Modes {
 public:
  explicit Modes(Services& services) : services_(services) {}

  Mode& top() { return const_cast<Mode&>(std::as_const(*this).top()); }
  const Mode& top() const;
  bool isPlayingOnTop() const { return &top() == &playing_; }

  Playing& playing() { return playing_; }
  const Playing& playing() const { return playing_; }
  Workshop& workshop() { return workshop_; }
  // These are null unless they are on top.
  Editing* editing() { return watching_ ? nullptr : workshop_.editing(); }
  const Editing* editing() const { return watching_ ? nullptr : workshop_.editing(); }
  Watching* watching() { return watching_ ? &*watching_ : nullptr; }
  const Watching* watching() const { return watching_ ? &*watching_ : nullptr; }

  void watch(Replay replay, std::optional<Signature> sender);
  void closeReplay();
  // Closes whatever lies over the player's game, so that any question is about a run in sight.
  Playing& uncover();
  void race(Ghost ghost);
  void pauseAll();

 private:
  Services& services_;
  Playing playing_{services_};
  Workshop workshop_{services_, playing_, [this] { closeReplay(); }};
  std::optional<Watching> watching_;
};

}  // namespace snake
