#include "app/step_cues.h"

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

}  // namespace

void addEventCues(const Game& game, const Settings& settings, double delayMs,
                  std::vector<Cue>& cues) {
  const Board& board = game.board();
  for (const Event& event : game.events()) {
    const CueKind scoreKind = event.twist.empty() ? CueKind::eat : CueKind::prize;
    const CueKind kind = event.kind == Event::Kind::scored ? scoreKind : CueKind::twist;
    const bool isRepeat =
        kind == CueKind::twist && !cues.empty() && cues.back().twist == event.twist;
    const bool isRivals =
        board.at(event.cell) == Tile::snake && isRival(settings.snakes[board.seatAt(event.cell)]);
    const int points = settings.isVersus() ? 0 : event.points;  // a match is not about them
    if (!isRepeat) cues.push_back({kind, event.cell, points, {}, event.twist, delayMs, isRivals});
  }
}

void addOutcomeCues(const Game& game, const Settings& settings, std::vector<Cue>& cues) {
  if (settings.isVersus()) {
    addMatchCues(game, settings, cues);
  } else if (game.hasCrashed() || game.end() == End::won) {
    const CueKind kind = game.hasCrashed() ? CueKind::crash : CueKind::win;
    cues.push_back({kind, game.board().snake().head()});
  }
}

}  // namespace snake
