#include "players/autopilot/streets.h"

#include <algorithm>
#include <utility>

namespace snake::pilot {
namespace {

struct Layout {
  bool vergeOnRight;
  bool vergeAtBottom;
  bool anticlockwise;
};

// Lays streets as if the verges were at the top and on the left and the traffic ran clockwise,
// and turns them to suit the layout. The streets begin at (0, 0), so a verge is at -1.
class Surveyor {
 public:
  Surveyor(const Lattice& lattice, Layout layout)
      : lattice_(lattice),
        layout_(layout),
        verge_{lattice.grid().width % 2, lattice.grid().height % 2},
        size_(Point{lattice.grid().width, lattice.grid().height} - verge_),
        exits_(lattice) {}

  std::array<Cell, 2> twins() const {
    if (!hasTwins()) return {lattice_.outside(), lattice_.outside()};
    return {cellAt({-1, -1}), cellAt({0, 0})};
  }

  Exits layStreets() {
    for (int y = 0; y < size_.y; ++y) {
      for (int x = 0; x < size_.x; ++x) {
        layStreet({x, y}, {y % 2 == 0 ? 1 : -1, 0});
        layStreet({x, y}, {0, x % 2 == 0 ? -1 : 1});
      }
    }
    for (int x = 0; x < size_.x * verge_.y; x += 2) {
      lay({{x, 0}, {x, -1}, {x + 1, -1}, {x + 1, 0}});
    }
    for (int y = 0; y < size_.y * verge_.x; y += 2) {
      lay({{0, y + 1}, {-1, y + 1}, {-1, y}, {0, y}});
    }
    if (hasTwins()) lay({{-1, 0}, {-1, -1}, {0, -1}});
    return std::move(exits_);
  }

 private:
  bool hasTwins() const { return verge_ == Point{1, 1}; }

  Cell cellAt(Point point) const {
    const Grid& grid = lattice_.grid();
    const auto [x, y] = point + verge_;
    return lattice_.cellAt({layout_.vergeOnRight ? grid.width - 1 - x : x,
                            layout_.vergeAtBottom ? grid.height - 1 - y : y});
  }

  void layStreet(Point from, Point offset) {
    Point to = from + offset;
    if (lattice_.grid().wraps && verge_.x == 0) to.x = (to.x + size_.x) % size_.x;
    if (lattice_.grid().wraps && verge_.y == 0) to.y = (to.y + size_.y) % size_.y;
    // The twins must have the same way in and the same way out, so their lay-bys are compulsory.
    const bool bypassesTwin = hasTwins() && (from == Point{} || to == Point{});
    if (Grid{size_.x, size_.y}.contains(to) && !bypassesTwin) lay({from, to});
  }

  void lay(std::initializer_list<Point> path) {
    for (const Point* point = path.begin(); point + 1 != path.end(); ++point) {
      Cell from = cellAt(point[0]);
      Cell to = cellAt(point[1]);
      if (layout_.anticlockwise) std::swap(from, to);
      exits_.add(from, to);
    }
  }

  const Lattice& lattice_;
  Layout layout_;
  Point verge_;  // in cells, on each axis
  Point size_;   // without the verges
  Exits exits_;
};

}  // namespace

std::vector<Streets> Streets::everyLayout(const Lattice& lattice) {
  std::vector<Streets> layouts;
  for (int right = 0; right <= lattice.grid().width % 2; ++right) {
    for (int bottom = 0; bottom <= lattice.grid().height % 2; ++bottom) {
      for (const bool anticlockwise : {false, true}) {
        Surveyor surveyor(lattice, {right != 0, bottom != 0, anticlockwise});
        layouts.push_back({surveyor.layStreets(), surveyor.twins()});
      }
    }
  }
  return layouts;
}

bool Streets::carry(const Position& position) const {
  const bool hasBothTwins = position.hasBody(twins_[0]) && position.hasBody(twins_[1]);
  const bool canGoOn = std::ranges::any_of(exits_.from(position.head()),
                                           [&](Cell next) { return permit(position, next); });
  return stretchCarried(position) == position.length() &&
         (position.freeCount() == 0 || (canGoOn && !hasBothTwins));
}

int Streets::stretchCarried(const Position& position) const {
  const std::vector<Cell>& body = position.body();
  std::size_t first = body.size() - 1;
  while (first > 0 && exits_.leads(body[first - 1], body[first])) --first;
  return static_cast<int>(body.size() - first);
}

bool Streets::permit(const Position& position, Cell next) const {
  const bool takesBothTwins = position.hasFood(next) && std::ranges::count(twins_, next) != 0 &&
                              std::ranges::count(twins_, position.tail()) != 0;
  return exits_.leads(position.head(), next) && position.canEnter(next) &&
         (!takesBothTwins || position.freeCount() == 1);
}

}  // namespace snake::pilot
