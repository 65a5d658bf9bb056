#include "players/rival/search.h"

#include <algorithm>
#include <utility>

#include "players/rival/tuning.h"

namespace snake::rival {
namespace {

constexpr int unbounded = 2 * victory;
constexpr int effortPerStep = 40;

}  // namespace

Search::Search(const Board& board, Seat seat)
    : arena_(board, seat),
      scent_(board),
      best_(board.safeHeading(seat).value_or(board.snake(seat).heading())) {
  for (Moves& moves : favourites_) {
    for (std::size_t snake = 0; snake < mostSeats; ++snake)
      moves[snake] = arena_.start().bodies[snake].heading;
  }
  open(arena_.start(), -unbounded, unbounded);
  const Ways& own = line_[0].choices[self];
  if (arena_.isOpen(arena_.start(), self, own.ways[0])) best_ = own.ways[0];
  isDone_ = own.count == 1;
}

void Search::open(const Position& position, int floor, int ceiling) {
  Ply& ply = line_[plies_];
  ply = {.position = position,
         .floor = floor,
         .ceiling = ceiling,
         .best = -unbounded,
         .worst = unbounded};
  for (std::size_t snake = 0; snake < arena_.movers(); ++snake) {
    auto& [ways, count] = ply.choices[snake];
    ways[0] = position.bodies[snake].heading;
    for (const int quarters : {0, 1, -1}) {
      const Direction way = turned(position.bodies[snake].heading, quarters);
      if (position.bodies[snake].length == 0 || !arena_.isOpen(position, snake, way)) continue;
      ways[count] = way;
      if (way == favourites_[plies_][snake]) std::swap(ways[0], ways[count]);
      ++count;
    }
    count = std::max<std::size_t>(count, 1);
    if (snake != self) ply.replies *= count;
  }
  ++plies_;
}

Moves Search::movesAt(const Ply& ply) const {
  Moves moves{ply.choices[self].ways[ply.move]};
  std::size_t reply = ply.reply;
  for (std::size_t snake = foe; snake < arena_.movers(); ++snake) {
    const auto& [ways, count] = ply.choices[snake];
    moves[snake] = ways[reply % count];
    reply /= count;
  }
  return moves;
}

int Search::advance() {
  const Ply& ply = line_[plies_ - 1];
  const Position next = arena_.after(ply.position, movesAt(ply), arena_.movers());
  int effort = effortPerStep;
  if (next.depth < depth_ && !isDecided(arena_, next)) {
    open(next, std::max(ply.floor, ply.best), std::min(ply.ceiling, ply.worst));
  } else {
    const Verdict verdict = judge(arena_, scent_, next);
    effort += verdict.effort;
    backUp(verdict.worth);
  }
  spent_ += effort;
  isDone_ = isDone_ || spent_ >= tuning::effortPerMove;
  return effort;
}

// Notes the worth of the latest reply, and closes every ply that this finishes.
void Search::backUp(int worth) {
  for (; plies_ > 0; --plies_) {
    Ply& ply = line_[plies_ - 1];
    Moves& favourite = favourites_[plies_ - 1];
    if (worth < ply.worst) {
      ply.worst = worth;
      ply.worstMoves = movesAt(ply);
    }
    if (++ply.reply < ply.replies && ply.worst > std::max(ply.floor, ply.best)) return;

    if (ply.worst > ply.best) {
      ply.best = ply.worst;
      favourite = ply.worstMoves;
      // The last depth's choice is tried first, so one that overtakes it is better, even if this
      // depth is never finished. Where all is lost, the foes may yet miss what a shallower one did.
      if (plies_ == 1 && (depth_ == 1 || ply.best > -victory / 2)) best_ = favourite[self];
    }
    ply.reply = 0;
    ply.worst = unbounded;
    if (++ply.move < ply.choices[self].count && ply.best < ply.ceiling) return;
    worth = ply.best;
  }
  isDone_ = std::abs(worth) > victory / 2 || depth_ == Arena::mostDepth;
  ++depth_;
  open(arena_.start(), -unbounded, unbounded);
}

}  // namespace snake::rival
