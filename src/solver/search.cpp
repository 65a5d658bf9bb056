#include "solver/search.h"

#include <algorithm>

namespace snake {

Search::Search(Puzzle& puzzle, const Survey* survey, Style style) : style_(style) {
  offer(puzzle, survey, puzzle.start, {});
}

std::size_t Search::bytes() const {
  return positions_.bytes() + fewestMoves_.bytes() + nodes_.bytes() +
         queues_.capacity() * sizeof(Index) + spots_.bytes() + visits_.bytes();
}

void Search::advance(Puzzle& puzzle, const Survey* survey) {
  while (queues_[lowestRank_] == nowhere) ++lowestRank_;
  const Index index = queues_[lowestRank_];
  const Node node = nodes_[index];
  queues_[lowestRank_] = node.nextInQueue;
  --waiting_;
  if (node.moves > fewestMoves_[node.position] || node.leastInAll >= puzzle.movesToBeat()) return;

  const auto onWin = [&](Direction move) {
    puzzle.best = movesTo(index);
    puzzle.best->push_back(move);
    hasWon_ = true;
    // One move was the least that this node could need, and no other ranks lower.
    if (style_ == Style::thorough) waiting_ = 0;
  };
  const auto onward = [&](Direction move, const Game& game) {
    offer(puzzle, survey, game,
          {.parent = index, .moves = static_cast<std::uint16_t>(node.moves + 1), .move = move});
  };
  puzzle.explore(positions_[node.position], onWin, onward);
}

void Search::offer(Puzzle& puzzle, const Survey* survey, const Game& game, Node node) {
  using enum Positions::Snakes;
  const LayoutId layout = puzzle.positions.layoutOf(game);
  const std::string spot(puzzle.positions.pack(game, layout, headsOnly));
  Estimate left;
  if (survey != nullptr) {
    left.least = left.likely = survey->movesFrom(spot);
  } else {
    left = puzzle.errands.estimate(game, layout);
  }
  if (node.moves + left.least >= puzzle.movesToBeat()) return;
  node.leastInAll = static_cast<std::uint16_t>(node.moves + left.least);

  node.position = positions_.add(puzzle.positions.pack(game, layout, whole));
  if (node.position == fewestMoves_.size()) fewestMoves_.add(unreachable);
  if (node.moves >= fewestMoves_[node.position]) return;
  fewestMoves_[node.position] = node.moves;

  const auto rank = static_cast<std::size_t>(rankOf(node.moves, left, spot));
  if (rank >= queues_.size()) queues_.resize(rank + 1, nowhere);
  node.nextInQueue = queues_[rank];
  queues_[rank] = static_cast<Index>(nodes_.size());
  nodes_.add(node);
  lowestRank_ = waiting_++ == 0 ? rank : std::min(lowestRank_, rank);
}

int Search::rankOf(int moves, Estimate left, std::string_view headsOnly) {
  if (style_ == Style::thorough) return moves + left.least;
  const KeyTable::Id spot = spots_.add(headsOnly);
  if (spot == visits_.size()) visits_.add(0);
  const int visits = visits_[spot];
  if (visits < unreachable) ++visits_[spot];
  const bool isHasty = style_ == Style::hasty;
  const int toCome = std::min(left.likely + (isHasty ? left.hunger : 0), unreachable);
  return isHasty ? moves + 2 * toCome + 4 * visits : 2 * (moves + toCome) + visits;
}

Moves Search::movesTo(Index index) const {
  Moves moves;
  for (; nodes_[index].parent != nowhere; index = nodes_[index].parent)
    moves.push_back(nodes_[index].move);
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace snake
