#include "rules/first_food.h"

#include <algorithm>
#include <span>
#include <vector>

#include "board/step_counts.h"
#include "rules/symmetry.h"

namespace snake {
namespace {

// How far each snake has to go to each cell.
class Walks {
 public:
  explicit Walks(const Board& board) : board_(&board) {
    const auto isFree = [&](Point /*from*/, Direction /*side*/, Point to) {
      return board.isFree(to);
    };
    for (Seat seat = 0; seat < board.seats(); ++seat)
      steps_[seat] = stepCountsFrom({board.snake(seat).head()}, board.grid(), unreached, isFree);
  }

  // Zero for a cell that the snake cannot walk to.
  int steps(Seat seat, Point cell) const {
    const std::uint16_t count =
        steps_[seat][static_cast<std::size_t>(board_->grid().indexOf(cell))];
    return count == unreached ? 0 : count;
  }

  bool reaches(Point cell) const {
    for (Seat seat = 0; seat < board_->seats(); ++seat) {
      if (steps(seat, cell) > 0) return true;
    }
    return false;
  }

  // Zero if every seat has the same distances to go. The nearest food counts for most.
  int unfairness(std::span<const Point> food) const {
    const int count = static_cast<int>(food.size());
    int total = 0;
    for (int rank = 0; rank < count; ++rank) {
      int least = board_->grid().cellCount();
      int most = 0;
      for (Seat seat = 0; seat < board_->seats(); ++seat) {
        const int distance = distanceAtRank(seat, food, rank);
        least = std::min(least, distance);
        most = std::max(most, distance);
      }
      total += (count - rank) * (most - least);
    }
    return total;
  }

 private:
  static constexpr std::uint16_t unreached = UINT16_MAX;

  int distanceAtRank(Seat seat, std::span<const Point> food, int rank) const {
    int found = 0;
    for (const Point cell : food) {
      const int distance = steps(seat, cell);
      const auto isNearer = [&](Point other) { return steps(seat, other) < distance; };
      if (std::ranges::count_if(food, isNearer) <= rank) found = std::max(found, distance);
    }
    return found;
  }

  const Board* board_;
  std::array<StepCounts, mostSeats> steps_;
};

// The free cell that is most equally far from all, and of those the most central.
Point middleOf(const Board& board, const Walks& walks, std::span<const Point> cells,
               Random& random) {
  const Grid flat{board.grid().width, board.grid().height};
  Point middle = cells.front();
  int least = -1;
  for (const Point& cell : cells) {
    const int offCentre = flat.distance(cell, imageFor(1, flat, cell));
    const int cost = (walks.unfairness({&cell, 1}) * 256 + offCentre) * 256 + random.below(256);
    if (least >= 0 && cost >= least) continue;
    least = cost;
    middle = cell;
  }
  return middle;
}

}  // namespace

void serveFirstFood(World& world) {
  constexpr int attempts = 600;
  const Board& board = world.board;
  const Grid& grid = board.grid();
  const Walks walks(board);
  std::vector<Point> cells;
  for (int index = 0; index < grid.cellCount(); ++index) {
    if (walks.reaches(grid.cellAt(index))) cells.push_back(grid.cellAt(index));
  }
  if (cells.empty()) return;

  Random random(world.seed, 'v');
  const auto anyCell = [&] {
    return cells[static_cast<std::size_t>(random.below(static_cast<int>(cells.size())))];
  };
  const Point middle = middleOf(board, walks, cells, random);
  std::vector<Point> fairest;
  int least = -1;
  for (int attempt = 0; attempt < attempts && least != 0; ++attempt) {
    // One in the middle and the rest in opposite pairs; failing that, the rest anywhere.
    std::vector<Point> food{middle};
    for (int served = 1; served < world.rules.food; ++served) {
      const Point twin = imageFor(1, grid, food.back());
      const bool isPaired = served % 2 == 0 && attempt < attempts / 2 && walks.reaches(twin);
      const Point cell = isPaired ? twin : anyCell();
      if (std::ranges::find(food, cell) == food.end()) food.push_back(cell);
    }
    if (std::ssize(food) < world.rules.food) continue;
    const int unfairness = walks.unfairness(food);
    if (least >= 0 && unfairness >= least) continue;
    least = unfairness;
    fairest = food;
  }
  for (const Point cell : fairest) world.serveFoodAt(cell);
}

}  // namespace snake
