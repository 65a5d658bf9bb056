#include "solver/survey.h"

#include <utility>

namespace snake {

using enum Positions::Snakes;

// A tail holds a block down for a head that follows it closely.
bool bodyCanHelp(const Game& game) {
  return game.twist<Switches>() != nullptr || couldFillBoard(game);
}

Survey::Survey(Puzzle& puzzle) {
  positions_.add(
      puzzle.positions.pack(puzzle.start, puzzle.positions.layoutOf(puzzle.start), headsOnly));
  spots_.add({});
}

std::size_t Survey::bytes() const {
  return positions_.bytes() + spots_.bytes() + arrivals_.bytes() + nearWins_.bytes();
}

void Survey::advance(Puzzle& puzzle) {
  if (explored_ < spots_.size()) {
    explore(puzzle, explored_++);
    return;
  }
  const Spot spot = spots_[nearWins_[counted_++]];
  for (auto each = spot.latestArrival; each != noArrival; each = arrivals_[each].earlier)
    setMovesToWin(arrivals_[each].from, spot.toWin + 1);
}

int Survey::movesFrom(std::string_view position) const {
  const auto id = positions_.find(position);
  return id ? spots_[*id].toWin : unreachable;
}

void Survey::explore(Puzzle& puzzle, Id from) {
  const int moves = spots_[from].fromStart + 1;
  const auto onward = [&](Direction /*move*/, const Game& game) {
    const LayoutId layout = puzzle.positions.layoutOf(game);
    if (moves + puzzle.errands.estimate(game, layout).least >= puzzle.movesToBeat()) return;
    const Id to = positions_.add(puzzle.positions.pack(game, layout, headsOnly));
    if (to == spots_.size()) spots_.add({.fromStart = static_cast<std::uint16_t>(moves)});
    arrivals_.add({from, spots_[to].latestArrival});
    spots_[to].latestArrival = static_cast<std::uint32_t>(arrivals_.size() - 1);
  };
  puzzle.explore(positions_[from], [&](Direction /*move*/) { setMovesToWin(from, 1); }, onward);
}

void Survey::setMovesToWin(Id id, int moves) {
  if (std::cmp_less_equal(spots_[id].toWin, moves)) return;
  spots_[id].toWin = static_cast<std::uint16_t>(moves);
  nearWins_.add(id);
}

}  // namespace snake
