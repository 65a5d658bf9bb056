// Playing Versus in a fake tab.
#pragma once

#include <memory>

#include "support/tab.h"

namespace snake::test {

inline MatchModel matchIn(const Tab& tab) {
  const std::optional<MatchModel> match = tab.model().match;
  REQUIRE(match);
  return match.value_or(MatchModel{});
}

template <class Test>
void runUntil(Tab& tab, Test isThere) {
  tab.app.perform(Action::start);
  for (int frames = 0; !isThere(); ++frames) {
    REQUIRE(frames < 100'000);
    tab.app.advance(50);
  }
}

// Everyone goes straight on, unless the test has steered them.
inline void finishRound(Tab& tab) {
  runUntil(tab, [&] { return !tab.game().match()->isRoundOver(); });
  runUntil(tab, [&] { return tab.game().match()->isRoundOver(); });
}

inline void finishMatch(Tab& tab) {
  runUntil(tab, [&] { return tab.phase() == Phase::over && tab.model().result; });
}

// A tab in which the first person has won, by pressing the keys that a Normal rival would.
inline std::unique_ptr<Tab> afterWinning(const std::string& address) {
  for (int seed = 1;; ++seed) {
    REQUIRE(seed < 20);
    auto tab = std::make_unique<Tab>(address + "&seed=" + std::to_string(seed));
    const Game& game = tab->game();
    RivalPlayer coach(Contender::normal, tab->settings().ownSeat());
    tab->press({Action::start});
    while (!game.isOver()) {
      tab->app.steer(coach.decide(game.board()));
      tab->step();
    }
    if (game.match()->winner() == tab->settings().ownSeat()) return tab;
  }
}

inline std::vector<CueKind> cueKinds(Tab& tab) {
  std::vector<CueKind> kinds;
  for (const Cue& cue : tab.app.takeCues()) kinds.push_back(cue.kind);
  return kinds;
}

}  // namespace snake::test
