#include "rules/match.h"

#include <algorithm>
#include <utility>

#include "rules/symmetry.h"

namespace snake {
namespace {

bool areStartsAlike(const Level& level) {
  const Board board(level, Outlook::plain);
  for (Seat seat = 1; seat < board.seats(); ++seat) {
    if (level.snakes[seat] != imageFor(seat, level.grid, level.snakes[0])) return false;
    for (const Point wall : level.walls) {
      if (board.at(imageFor(seat, level.grid, wall)) != Tile::wall) return false;
    }
  }
  // Three snakes leave the fourth corner empty.
  return board.seats() != 3;
}

}  // namespace

Match::Match(Level level, std::uint32_t seed, int roundsToWin)
    : level_(std::move(level)), seed_(seed), roundsToWin_(roundsToWin) {}

bool Match::isOver() const {
  return isRoundOver_ && (std::ranges::max(roundsWon_) >= roundsToWin_ ||
                          round_ + 1 == (roundsToWin_ == 1 ? 1 : mostRounds));
}

std::optional<Seat> Match::winner() const {
  const int most = std::ranges::max(roundsWon_);
  if (!isOver() || std::ranges::count(roundsWon_, most) > 1) return std::nullopt;
  return static_cast<Seat>(std::ranges::find(roundsWon_, most) - roundsWon_.begin());
}

Level Match::roundLevel() const {
  Level level = level_;
  if (roundsToWin_ == 1 || areStartsAlike(level)) return level;
  const Seat seats = level.snakes.size();
  const auto shift = static_cast<Seat>(Random(seed_, 'o').below(static_cast<int>(seats)) + round_);
  for (Seat seat = 0; seat < seats; ++seat)
    level.snakes[seat] = level_.snakes[(seat + shift) % seats];
  return level;
}

std::uint32_t Match::roundSeed() const {
  return round_ == 0 ? seed_ : Random(seed_, 'r', round_).next();
}

void Match::endRound(std::optional<Seat> winner) {
  isRoundOver_ = true;
  roundWinner_ = winner;
  if (winner) ++roundsWon_[*winner];
}

void Match::beginNextRound() {
  ++round_;
  isRoundOver_ = false;
  roundWinner_.reset();
  deaths_ = {};
}

}  // namespace snake
