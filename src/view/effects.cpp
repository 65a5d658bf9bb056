#include "view/effects.h"

#include <utility>

#include "view/celebration_art.h"

namespace snake {

float Effect::lifetimeMs() const {
  switch (cue.kind) {
    case CueKind::reset:
    case CueKind::count:
    case CueKind::go:
    case CueKind::defeat:
    case CueKind::closing:
    case CueKind::turn: return 0;
    case CueKind::closed:
    case CueKind::crash: return 320;
    case CueKind::twist: return 400;
    case CueKind::bump: return 600;
    case CueKind::eat:
    case CueKind::prize:
    case CueKind::round:
    case CueKind::best: return 900;
    case CueKind::win: return celebrationMs;
  }
  std::unreachable();
}

void Effects::add(const Cue& cue) {
  if (cue.kind == CueKind::reset) effects_.clear();
  const Effect effect{cue, -static_cast<float>(cue.delayMs)};
  if (effect.lifetimeMs() == 0) return;
  if (effects_.size() == most) effects_.erase(effects_.begin());
  effects_.push_back(effect);
}

void Effects::age(double elapsedMs) {
  for (Effect& effect : effects_) {
    if (effect.step >= 0) effect.ageMs += static_cast<float>(elapsedMs);
  }
  std::erase_if(effects_, [](const Effect& effect) { return effect.time() >= 1; });
}

void Effects::meet(const Game& game, bool hasHeadArrived) {
  const Board& board = game.board();
  for (Effect& effect : effects_) {
    if (effect.step < 0) {
      effect.step = game.steps();
      if (board.at(effect.cue.cell) == Tile::snake) effect.seat = board.seatAt(effect.cue.cell);
      effect.heading = game.heading(effect.seat);
    }
    if (hasHeadArrived) effect.ageMs = std::max(0.F, effect.ageMs);
  }
  std::erase_if(effects_, [&](const Effect& effect) {
    return effect.cue.kind == CueKind::bump && effect.step != game.steps();
  });
}

const Effect* Effects::latest(CueKind kind) const {
  const Effect* found = nullptr;
  for (const Effect& effect : effects_) {
    if (effect.cue.kind == kind && effect.ageMs >= 0) found = &effect;
  }
  return found;
}

}  // namespace snake
