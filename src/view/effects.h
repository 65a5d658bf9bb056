// Passing effects. Each is only a cue and its age; none touches the game.
#pragma once

#include <span>
#include <vector>

#include "app/cue.h"
#include "rules/game.h"

namespace snake {

struct Effect {
  Cue cue;
  float ageMs = 0;  // negative until the head touches what it is about

  // As things were when it was first drawn.
  int step = -1;
  Seat seat = 0;
  Direction heading{};

  float lifetimeMs() const;
  // From 0 to 1.
  float time() const { return ageMs / lifetimeMs(); }
};

class Effects {
 public:
  // Turbo eats hundreds of times a second, and nobody can follow more than this.
  static constexpr std::size_t most = 12;

  Effects() { effects_.reserve(most); }

  void add(const Cue& cue);
  void age(double elapsedMs);
  // Call before each picture. New effects start here, however long the loop slept before them.
  // Nothing waits for a head that has already arrived.
  void meet(const Game& game, bool hasHeadArrived);

  // Oldest first, with those that are still waiting.
  std::span<const Effect> all() const { return effects_; }
  // Null unless one has begun.
  const Effect* latest(CueKind kind) const;

 private:
  std::vector<Effect> effects_;
};

}  // namespace snake
