#include "content/seating.h"

#include <algorithm>
#include <optional>

#include "board/regions.h"
#include "rules/symmetry.h"

namespace snake {
namespace {

constexpr int length = 3;
constexpr int clearCellsAhead = 3;

// The cells that lead nowhere: a dead end, and all of the passage to it.
std::vector<Point> blindAlleysOf(const Lattice& lattice) {
  std::vector<Point> alleys;
  std::vector<bool> isOpen = lattice.table(false);
  for (const Cell cell : lattice.floor()) isOpen[cell] = true;
  for (std::vector<Cell> doubtful = lattice.floor(); !doubtful.empty();) {
    const Cell cell = doubtful.back();
    doubtful.pop_back();
    const auto& around = lattice.around(cell);
    if (!isOpen[cell] || std::ranges::count_if(around, [&](Cell near) { return isOpen[near]; }) > 1)
      continue;
    isOpen[cell] = false;
    alleys.push_back(lattice.pointOf(cell));
    for (const Cell near : around) doubtful.push_back(near);
  }
  return alleys;
}

// A board on which only the largest part of the floor is free, less its blind alleys.
Board arenaOf(const Grid& grid, std::span<const Point> walls) {
  std::vector<Point> shut = blindAlleysOf(Lattice(grid, walls));
  for (const Point wall : walls) shut.push_back(wall);
  Board arena(grid);
  for (const Point cell : shut) arena.addWall(cell);
  for (const Point cell : pocketsOf(Lattice(grid, shut))) arena.addWall(cell);
  return arena;
}

class Usher {
 public:
  Usher(const Grid& grid, std::span<const Point> walls)
      : grid_(grid), arena_(arenaOf(grid, walls)) {}

  const std::vector<Pose>& seated() const { return seated_; }

  // Seats that many more, as images of one pose, as near to the wanted one as there is room.
  bool seat(const Pose& wanted, Seat count) {
    std::optional<Pose> nearest;
    int leastCost = 2 * grid_.cellCount();
    for (const int quarters : {0, 1, 2, 3}) {
      for (int index = 0; index < grid_.cellCount(); ++index) {
        const Pose pose{grid_.cellAt(index), turned(wanted.heading, quarters), length};
        const int cost = grid_.distance(wanted.head, pose.head) + (quarters == 0 ? 0 : length);
        if (cost >= leastCost || !add(pose, count)) continue;
        seated_.resize(seated_.size() - count);
        nearest = pose;
        leastCost = cost;
      }
    }
    return nearest && add(*nearest, count);
  }

 private:
  static Point along(const Pose& pose, int ahead) {
    return pose.head + offsetOf(pose.heading) * ahead;
  }

  bool isTaken(Point cell) const {
    for (const Pose& pose : seated_) {
      for (int ahead = 1 - length; ahead <= clearCellsAhead; ++ahead) {
        if (along(pose, ahead) == cell) return true;
      }
    }
    return false;
  }

  bool hasRoomFor(const Pose& pose) const {
    for (int ahead = 1 - length; ahead <= clearCellsAhead; ++ahead) {
      const Point cell = along(pose, ahead);
      if (!arena_.isFree(cell) || isTaken(cell)) return false;
    }
    return true;
  }

  // All of the images, or none.
  bool add(const Pose& pose, Seat count) {
    for (Seat added = 0; added < count; ++added) {
      const Pose image = imageFor(added, grid_, pose);
      if (!hasRoomFor(image)) {
        seated_.resize(seated_.size() - added);
        return false;
      }
      seated_.push_back(image);
    }
    return true;
  }

  Grid grid_;
  Board arena_;
  std::vector<Pose> seated_;
};

}  // namespace

std::vector<Pose> seatingFor(const Grid& grid, std::span<const Point> walls, Seat seats) {
  const Pose first{
      {std::max(length - 1, grid.width / 6), grid.height / 4}, Direction::right, length};
  Usher usher(grid, walls);
  if (usher.seat(first, seats)) return usher.seated();
  // Failing that, in opposite pairs, and then one by one.
  while (usher.seated().size() < seats) {
    const Pose wanted = imageFor(usher.seated().size(), grid, first);
    const bool isPaired = usher.seated().size() + 2 <= seats && usher.seat(wanted, 2);
    if (!isPaired && !usher.seat(wanted, 1)) return {};
  }
  return usher.seated();
}

}  // namespace snake
