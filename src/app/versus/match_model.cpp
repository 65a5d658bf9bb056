#include "app/versus/match_model.h"

#include <algorithm>

#include "app/versus/moments.h"

namespace snake {
namespace {

Contestant contestantAt(Seat seat, const Game& game, const Settings& settings) {
  const Contenders& snakes = settings.snakes;
  const Contender kind = snakes[seat];
  const bool hasNamesake = std::ranges::count(snakes, kind) > 1;
  const auto before = static_cast<int>(std::count(snakes.data(), &snakes[seat], kind));
  return {.kind = kind,
          .number = hasNamesake ? before + 1 : 0,
          .look = static_cast<int>(lookNumberOf(seat, settings.ownSeat(), settings.seats())),
          .length = game.board().snake(seat).length(),
          .rounds = game.match()->roundsWon(seat),
          .isOut = game.match()->deaths()[seat].has_value()};
}

std::vector<Knockout> latestKnockouts(const Game& game) {
  constexpr int readingMs = 2500;
  const Match& match = *game.match();
  std::vector<Knockout> knockouts;
  for (Seat seat = 0; seat < mostSeats; ++seat) {
    const std::optional<Death>& death = match.deaths()[seat];
    if (!death || msSince(*death, game) > (match.isRoundOver() ? 0 : readingMs)) continue;
    const bool isToldAlready = death->cause == Death::Cause::headOnTied && death->by < seat;
    if (!isToldAlready)
      knockouts.push_back({static_cast<int>(seat), death->cause, static_cast<int>(death->by)});
  }
  return knockouts;
}

}  // namespace

std::optional<MatchModel> matchModelOf(const Activity& activity) {
  const Game& game = activity.game();
  const Match* match = game.match();
  if (match == nullptr) return std::nullopt;
  const Settings& settings = activity.run().deal.settings;
  MatchModel model{.people = settings.people(),
                   .round = match->round() + 1,
                   .roundsToWin = game.rules().roundsToWin,
                   .countdown = activity.countdown(),
                   .isUnplayed = game.steps() == 0,
                   .isClosingIn = game.board().rings().isWarning(),
                   .isHurried = isLeftToRivals(game, settings),
                   .isRoundOver = match->isRoundOver(),
                   .isDecided = match->isOver(),
                   .knockouts = latestKnockouts(game)};
  if (const auto winner = match->isOver() ? match->winner() : match->roundWinner())
    model.winner = static_cast<int>(*winner);
  for (Seat seat = 0; seat < settings.seats(); ++seat)
    model.seats.push_back(contestantAt(seat, game, settings));
  return model;
}

}  // namespace snake
