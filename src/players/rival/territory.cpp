#include "players/rival/territory.h"

#include <algorithm>
#include <bit>

#include "players/rival/tuning.h"

namespace snake::rival {
namespace {

// A row for each side in one word, so that both spread at once. The foes' is the upper half.
using Pair = std::uint64_t;
constexpr unsigned foesShift = 32;
constexpr Pair pairOf(Row own, Row foes) { return own | Pair{foes} << foesShift; }
constexpr Row sideOf(Pair pair, std::size_t side) {
  return static_cast<Row>(pair >> side * foesShift);
}

constexpr Pair wholeSide(std::size_t side) { return Pair{~0U} << side * foesShift; }

class Race {
 public:
  Race(const Arena& arena, const Position& position, std::size_t racing)
      : arena_(&arena),
        position_(&position),
        rows_(static_cast<std::size_t>(arena.rows())),
        open_(position.open) {
    for (std::size_t snake = 0; snake < racing; ++snake) {
      const int length = position.bodies[snake].length;
      if (length == 0 || !arena.head(position, snake).isInside()) continue;
      const std::size_t side = std::min(snake, foe);
      const Spot head = arena.head(position, snake);
      reached_[head.row] |= Pair{1} << (head.column + side * foesShift);
      if (lengths_[side] == 0) lengths_[side] = length;
    }
    front_ = reached_;
    for (std::size_t row = 1; row <= rows_; ++row) open_[row] &= ~arena.guarded()[row];
  }

  Territory run() {
    std::array<Territory::Share, 2> shares{};
    Pair running = pairOf(~0U, lengths_[foe] > 0 ? ~0U : 0U);
    int step = 0;
    for (bool goesOn = true; goesOn && step < tuning::longestRace;) {
      openUp(step++);
      const auto [gained, fed] = spread(running);
      goesOn = gained != 0;
      for (const std::size_t side : {self, foe}) {
        if (sideOf(fed, side) != 0) shares[side].appetite += tuning::appetiteAt(step);
        if (sideOf(gained, side) != 0 || sideOf(running, side) == 0) continue;
        if (marksTime(side, step, shares[side])) {
          goesOn = true;
        } else {
          running &= ~wholeSide(side);
        }
      }
    }
    const Rows& lasting =
        arena_->within(std::min(arena_->ringsAfter(position_->depth + tuning::foresight).closed(),
                                arena_->ringsAfter(0).closed() + 2));
    for (const std::size_t side : {self, foe}) {
      shares[side].cells = count(side, *floor_);
      shares[side].lastingCells = count(side, lasting);
    }
    return {shares[self], shares[foe], (step + 4) * (arena_->rows() + 4)};
  }

 private:
  struct Gains {
    Pair cells = 0;
    Pair food = 0;
  };

  // Before a step, every tail moves on, and a ring may have closed.
  void openUp(int stepsMade) {
    for (std::size_t snake = 0; snake < arena_->snakes(); ++snake) {
      if (stepsMade < position_->bodies[snake].length - 1)
        arena_->spotOf(*position_, snake, stepsMade).addTo(open_);
    }
    floor_ = &arena_->within(arena_->ringsAfter(position_->depth + stepsMade).closed());
  }

  // A cell that both reach at once goes to the longer, or else to both.
  Gains spread(Pair running) {
    const Row ownYields = lengths_[self] < lengths_[foe] ? ~0U : 0U;
    const Row foesYield = lengths_[foe] < lengths_[self] ? ~0U : 0U;
    const Pair firstColumn = arena_->wrapsAcross() ? pairOf(1, 1) : 0;
    const int lastColumn = arena_->columns() - 1;
    Pair above = arena_->wrapsDown() ? front_[rows_] : 0;
    front_[rows_ + 1] = arena_->wrapsDown() ? front_[1] : 0;
    Gains gains;
    for (std::size_t row = 1; row <= rows_; ++row) {
      const Pair here = front_[row];
      Pair near = above | front_[row + 1] | here << 1U | here >> 1U;
      above = here;
      if (firstColumn != 0)
        near |= (here >> lastColumn & firstColumn) | (here & firstColumn) << lastColumn;
      near &= running;
      const Row open = open_[row] & (*floor_)[row];
      const Row own = sideOf(near, self) & open;
      const Row foes = sideOf(near, foe) & open;
      const Pair gained = pairOf(own & ~(foes & ownYields), foes & ~(own & foesYield));
      open_[row] &= ~(own | foes);
      reached_[row] |= gained;
      front_[row] = gained;
      gains.cells |= gained;
      gains.food |= gained & pairOf(position_->food[row], position_->food[row]);
    }
    return gains;
  }

  // For a side with nowhere new to go. With room for its body it is safe, and need go no further.
  // With less it must wait for a tail to let it out, which it can do for a step in each cell.
  bool marksTime(std::size_t side, int step, Territory::Share& share) {
    const int room = count(side, *floor_) - 1;
    if (room >= lengths_[side]) return false;
    share.shortfall = std::max(share.shortfall, lengths_[side] - room);
    if (room < step) share.stepsLeft = step - 1;
    for (std::size_t row = 1; row <= rows_; ++row) front_[row] |= reached_[row] & wholeSide(side);
    return !share.isShutIn();
  }

  int count(std::size_t side, const Rows& among) const {
    int cells = 0;
    for (std::size_t row = 1; row <= rows_; ++row)
      cells += std::popcount(sideOf(reached_[row], side) & among[row]);
    return cells;
  }

  const Arena* arena_;
  const Position* position_;
  std::size_t rows_;
  Rows open_;
  const Rows* floor_ = nullptr;
  std::array<Pair, mostRows + 2> reached_{};
  std::array<Pair, mostRows + 2> front_{};  // where a head could be now
  std::array<int, 2> lengths_{};
};

}  // namespace

Territory territoryIn(const Arena& arena, const Position& position, std::size_t racing) {
  return Race(arena, position, racing).run();
}

}  // namespace snake::rival
