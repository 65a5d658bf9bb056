#include "rules/twists/brick_plan.h"

#include <array>

#include "board/loops.h"

// Shared runs depend on which tour this makes, so nothing here can change without a new edition.
namespace snake {
namespace {

// Joined up, squares make a tour that is full of U-turns. Round a maze they do not always join, but
// with one of these shifts and strides they do.
std::optional<Tour> tourWith(const Lattice& lattice, const std::optional<Twins>& twins) {
  constexpr std::array<std::size_t, 4> primes{10'007, 10'009, 10'037, 10'039};
  for (const std::size_t stride : primes) {
    for (const Point shift : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
      Loops loops(lattice);
      loops.linkSquares(shift);
      if ((twins && !loops.setAside(*twins)) || !loops.weave()) return std::nullopt;
      if (loops.join(stride) == 1) return loops.tour();
    }
  }
  return std::nullopt;
}

// On an odd floor, the spare is the first cell in reading order that will do.
std::optional<Tour> tourOf(const Lattice& lattice) {
  if (lattice.floorCount() % 2 == 0) return tourWith(lattice, std::nullopt);
  constexpr int mostCellsWoven = 250'000;
  int cellsWoven = 0;
  for (const Cell spare : lattice.floor()) {
    const Point point = lattice.pointOf(spare);
    if ((point.x + point.y) % 2 != 0) continue;
    for (const Twins& twins : twinsFor(lattice, spare)) {
      if (auto tour = tourWith(lattice, twins)) return tour;
      cellsWoven += lattice.floorCount();
      if (cellsWoven > mostCellsWoven) return std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace

// A tour that keeps off the edges serves whether they wrap or not.
BrickPlan::BrickPlan(const Grid& grid, std::span<const Point> walls)
    : grid_{grid.width, grid.height}, stops_(static_cast<std::size_t>(grid.cellCount())) {
  const Lattice lattice(grid_, walls);
  const std::optional<Tour> tour = tourOf(lattice);
  if (!tour) return;
  Cell previous = tour->cells.back();
  for (const Cell cell : tour->cells) {
    const Direction side = lattice.sideTowards(previous, cell);
    stops_[previous].toNext = side;
    stops_[cell].toPrevious = opposite(side);
    stops_[cell].canBeCut = true;
    previous = cell;
  }
  if (const std::optional<Twins>& twins = tour->twins) {
    for (const Cell cell : {twins->before, twins->standIn, twins->after})
      stops_[cell].canBeCut = false;
  }
}

// In a U-turn the tour leaves the second cell on the side by which it came to the first.
std::optional<Point> BrickPlan::restOfTurn(Point first) const {
  const Stop one = stops_[indexOf(first)];
  if (!one.canBeCut) return std::nullopt;
  const Point second = first + offsetOf(one.toNext);
  const Stop other = stops_[indexOf(second)];
  return other.canBeCut && other.toNext == one.toPrevious ? std::optional(second) : std::nullopt;
}

void BrickPlan::cutOutTurn(Point first) {
  const Direction across = stops_[indexOf(first)].toNext;
  const Point back = offsetOf(stops_[indexOf(first)].toPrevious);
  const Point second = first + offsetOf(across);
  stops_[indexOf(first + back)].toNext = across;
  stops_[indexOf(second + back)].toPrevious = opposite(across);
  stops_[indexOf(first)].canBeCut = stops_[indexOf(second)].canBeCut = false;
}

}  // namespace snake
