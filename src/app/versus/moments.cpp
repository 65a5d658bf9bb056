#include "app/versus/moments.h"

namespace snake {
namespace {

// One for however many snakes went out, or they would be heard on top of each other.
void addCrashCue(const Game& game, const Settings& settings, std::vector<Cue>& cues) {
  int rivals = 0;
  int people = 0;
  for (Seat seat = 0; seat < settings.seats(); ++seat) {
    const std::optional<Death>& death = game.match()->deaths()[seat];
    if (death && death->step == game.steps()) ++(isRival(settings.snakes[seat]) ? rivals : people);
  }
  if (rivals + people > 0) cues.push_back({.kind = CueKind::crash, .isRivals = people == 0});
}

}  // namespace

bool isLeftToRivals(const Game& game, const Settings& settings) {
  const Match* match = game.match();
  if (match == nullptr || match->isRoundOver()) return false;
  for (Seat seat = 0; seat < settings.seats(); ++seat) {
    const std::optional<Death>& death = match->deaths()[seat];
    const bool isGone = death && msSince(*death, game) >= fallenLingerMs;
    if (settings.snakes[seat] == Contender::you && !isGone) return false;
  }
  return settings.people() > 0;
}

bool hasPersonWon(const Game& game, const Settings& settings) {
  const std::optional<Seat> winner = game.match()->winner();
  return winner && settings.snakes[*winner] == Contender::you;
}

void addMatchCues(const Game& game, const Settings& settings, std::vector<Cue>& cues) {
  const Match& match = *game.match();
  const Rings& rings = game.board().rings();
  addCrashCue(game, settings, cues);
  const std::optional<Seat> winner = match.roundWinner();
  if (match.isOver()) {
    cues.push_back({hasPersonWon(game, settings) ? CueKind::win : CueKind::defeat});
  } else if (winner) {
    cues.push_back({.kind = CueKind::round,
                    .cell = game.board().snake(*winner).head(),
                    .isRivals = isRival(settings.snakes[*winner])});
  } else if (rings.steps == 0) {
    cues.push_back({CueKind::reset});
  } else if (match.isRoundOver() || isLeftToRivals(game, settings)) {
    return;
  } else if (rings.hasJustClosed()) {
    cues.push_back({CueKind::closed});
  } else if (rings.isWarning() && rings.stepsUntilNext() % 2 == 0) {
    cues.push_back({CueKind::closing});
  }
}

}  // namespace snake
