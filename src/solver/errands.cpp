#include "solver/errands.h"

#include <algorithm>

namespace snake {
namespace {

// Beyond this many, stops are only counted, and are not mapped.
constexpr std::size_t mostStopsInTree = 48;
// Up to this, stops are so close that the guide values a meal highly enough.
constexpr int smallSide = 15;

// A plate is a stop because its food will appear there.
bool isPlate(const Piece& piece) { return piece.kind == &Crates::plate; }

int mealsInSight(const Board& board) {
  return static_cast<int>(board.food().size()) + board.count(Crates::plate);
}

}  // namespace

bool couldFillBoard(const Game& game) {
  return game.board().snake().length() + mealsInSight(game.board()) >= game.board().capacity();
}

Errands::Errands(const Game& start, bool wantsGolden)
    : wantsGolden_(wantsGolden),
      needsEveryStop_(start.foodLeft() >=
                      mealsInSight(start.board()) - start.board().count(Golden::gold)),
      burrow_(couldFillBoard(start) ? std::nullopt : start.board().burrow()),
      distances_(start.board().grid()) {
  listStops(start.board());
  const Grid& grid = start.board().grid();
  longWalk_ =
      std::min(grid.width + grid.height, unreachable / 2 / static_cast<int>(stops_.size() + 1));
  hungerAStop_ = std::max(0, (grid.width + grid.height) / 2 - smallSide);
  if (stops_.size() <= mostStopsInTree) unmapped_ = stops_;
  if (burrow_) unmapped_.push_back(*burrow_);
}

bool Errands::prepareOne(const Game& start) {
  if (unmapped_.empty()) return false;
  const Point stop = unmapped_.back();
  unmapped_.pop_back();
  distances_.mapWalksTo(start.board(), stop);
  if (start.board().pieceAt(stop, Crates::plate) != nullptr)
    distances_.mapPushesTo(start.board(), stop);
  return true;
}

Estimate Errands::estimate(const Game& game, LayoutId layout) {
  const Board& board = game.board();
  const int home = burrow_ ? fromHeads(board, *burrow_) : 0;
  listStops(board);
  if (stops_.empty()) return {std::max(home, 1), home};

  while (summaries_.size() <= layout) summaries_.add({});
  Summary& summary = summaries_[layout];
  if (summary.betweenStops < 0) summary = summarise(board);
  const int likely = guess(board, summary);
  const int hunger = hungerAStop_ * static_cast<int>(stops_.size());
  if (!needsEveryStop_) return {std::max(home, 1), likely, hunger};
  if (summary.pushes >= unreachable) return {unreachable, unreachable};

  int nearest = unreachable;
  int least = std::max(home, 1);
  for (const Point stop : stops_) {
    const int distance = fromHeads(board, stop);
    nearest = std::min(nearest, distance);
    least = std::max(least, distance);
  }
  // Two heads can share the work, so of them only the longest single errand is certain.
  if (board.seats() == 1) least = std::max({least, nearest + summary.betweenStops, summary.pushes});
  return {least, likely, hunger};
}

int Errands::fromHeads(const Board& board, Point cell) const {
  int least = unreachable;
  for (Seat seat = 0; seat < board.seats(); ++seat)
    least = std::min(least, distances_.walk(board.snake(seat).head(), cell));
  return least;
}

// It draws the head to whatever there is to do next.
int Errands::guess(const Board& board, const Summary& summary) const {
  constexpr int movesToAPush = 2;
  constexpr int movesToAKey = 12;
  // With no tree, a meal must be worth the walk to the next, or it would look like a setback.
  const int movesToAMeal = stops_.size() > mostStopsInTree ? longWalk_ : 3;
  int toNextJob = unreachable;
  int work = movesToAMeal * static_cast<int>(stops_.size()) + movesToAPush * summary.pushes;
  for (const Point stop : stops_) toNextJob = std::min(toNextJob, fromHeads(board, stop));
  for (const Piece& piece : board.pieces()) {
    if (piece.kind != &Keys::key) continue;
    work += movesToAKey;
    toNextJob = std::min(toNextJob, fromHeads(board, piece.cell));
  }
  return toNextJob + summary.betweenStops + work;
}

void Errands::listStops(const Board& board) {
  stops_.clear();
  for (const Food& food : board.food()) {
    if (wantsGolden_ || !board.hasPiece(food.cell) ||
        board.pieceAt(food.cell, Golden::gold) == nullptr)
      stops_.push_back(food.cell);
  }
  for (const Piece& piece : board.pieces()) {
    if (isPlate(piece)) stops_.push_back(piece.cell);
  }
}

Errands::Summary Errands::summarise(const Board& board) const {
  int lastLeg = burrow_ ? unreachable : 0;
  if (burrow_) {
    for (const Point stop : stops_) lastLeg = std::min(lastLeg, distances_.walk(stop, *burrow_));
  }
  return {treeThroughStops() + lastLeg, pushesLeft(board)};
}

// No path through the stops is shorter than the shortest tree that joins them (Prim).
int Errands::treeThroughStops() const {
  if (stops_.size() > mostStopsInTree) return static_cast<int>(stops_.size()) - 1;
  struct Outsider {
    Point cell;
    int gap = unreachable;
  };
  std::vector<Outsider> outside(stops_.begin(), stops_.end());
  outside.front().gap = 0;
  int total = 0;
  while (!outside.empty()) {
    const auto nearest = std::ranges::min_element(outside, {}, &Outsider::gap);
    const Outsider joined = *nearest;
    outside.erase(nearest);
    total += joined.gap;
    for (Outsider& each : outside)
      each.gap = std::min(each.gap, distances_.walk(each.cell, joined.cell));
  }
  return total;
}

int Errands::pushesLeft(const Board& board) const {
  if (stops_.size() > mostStopsInTree) return 0;
  int total = 0;
  for (const Piece& plate : board.pieces()) {
    if (!isPlate(plate)) continue;
    int least = unreachable;
    for (const Piece& crate : board.pieces()) {
      if (crate.kind->isPushed) least = std::min(least, distances_.push(crate.cell, plate.cell));
    }
    total += least;
  }
  return total;
}

}  // namespace snake
