#include "board/loops.h"

#include <bit>
#include <cassert>
#include <utility>

namespace snake {

// Finds a cell one more link: it takes a neighbour's, whose old partner takes another's, and so on
// until a cell is reached that lacked one too. This is an augmenting path, sought breadth first.
class Loops::Relinker {
 public:
  explicit Relinker(Loops& loops) : loops_(loops), trail_(loops.lattice().table(Step{})) {
    seekers_.reserve(trail_.size());
  }

  std::optional<Shortage> addLink(Cell first) {
    for (const Cell cell : seekers_) trail_[cell].isSeeker = false;
    seekers_ = {first};
    trail_[first] = {first, first, true};
    std::optional<Link> doubt;
    for (std::size_t done = 0; done < seekers_.size();) {
      const Cell seeker = seekers_[done++];
      for (const Direction side : allDirections) {
        const Cell partner = loops_.lattice().next(seeker, side);
        if (!loops_.isOpen(seeker, side) || loops_.isLinked(seeker, partner)) continue;
        if (leadsTo(partner, seeker)) {
          doubt = {seeker, partner};
        } else if (loops_.lacksLink(partner)) {
          relink(seeker, partner);
          return std::nullopt;
        } else {
          displaceFrom(partner, seeker);
        }
      }
    }
    return Shortage{seekers_, doubt};
  }

 private:
  struct Step {
    Cell rival = 0;  // the seeker that would take this one's partner
    Cell partner = 0;
    bool isSeeker = false;
  };

  // Seekers are all of one colour, unless the path has crossed an edge that wraps an odd side. It
  // must not then come back on itself, or it might move a link twice.
  bool leadsTo(Cell earlier, Cell seeker) const {
    if (!trail_[earlier].isSeeker) return false;
    while (seeker != earlier && seeker != seekers_.front()) seeker = trail_[seeker].rival;
    return seeker == earlier;
  }

  void displaceFrom(Cell partner, Cell rival) {
    for (const Cell cell : loops_.linksOf(partner)) {
      if (trail_[cell].isSeeker || !loops_.isOpen({partner, cell})) continue;
      trail_[cell] = {rival, partner, true};
      seekers_.push_back(cell);
    }
  }

  void relink(Cell seeker, Cell partner) {
    while (seeker != seekers_.front()) {
      const Step step = trail_[seeker];
      loops_.unlink(seeker, step.partner);
      loops_.link(seeker, partner);
      seeker = step.rival;
      partner = step.partner;
    }
    loops_.link(seeker, partner);
  }

  Loops& loops_;
  std::vector<Step> trail_;
  std::vector<Cell> seekers_;
};

Loops::Loops(const Lattice& lattice)
    : lattice_(&lattice),
      outside_(lattice.outside()),
      knots_(lattice.table(Knot{{outside_, outside_}})) {
  for (const Cell cell : lattice.floor()) {
    unsigned open = 0;
    for (const Direction side : allDirections)
      open |= lattice.next(cell, side) != outside_ ? bitOf(side) : 0;
    knots_[cell].open = static_cast<std::uint8_t>(open);
  }
}

void Loops::link(Cell one, Cell other) {
  assert(lacksLink(one) && lacksLink(other));
  knots_[one].links[linksOf(one)[0] == outside_ ? 0 : 1] = other;
  knots_[other].links[linksOf(other)[0] == outside_ ? 0 : 1] = one;
}

void Loops::unlink(Cell one, Cell other) {
  assert(isLinked(one, other));
  knots_[one].links[linksOf(one)[0] == other ? 0 : 1] = outside_;
  knots_[other].links[linksOf(other)[0] == one ? 0 : 1] = outside_;
}

void Loops::linkSquares(Point shift) {
  for (const Cell corner : lattice_->floor()) {
    const Point point = lattice_->pointOf(corner);
    const Cell right = lattice_->next(corner, Direction::right);
    const Cell below = lattice_->next(corner, Direction::down);
    const Cell across = lattice_->next(right, Direction::down);
    const bool fits = below != outside_ && across != outside_ && corner < right && corner < below;
    if (!fits || Point{point.x % 2, point.y % 2} != shift) continue;
    for (const Cell beside : {right, below}) {
      link(corner, beside);
      link(beside, across);
    }
  }
}

void Loops::sketch() {
  for (const Cell cell : lattice_->floor()) {
    for (const Direction side : {Direction::right, Direction::down}) {
      const Cell other = lattice_->next(cell, side);
      if (isOpen(cell, side) && lacksLink(cell) && lacksLink(other) && !isLinked(cell, other))
        link(cell, other);
    }
  }
}

bool Loops::settle(Cell cell, Direction side, bool isRequired) {
  const Cell other = lattice_->next(cell, side);
  if (!isOpen(cell, side)) return isLinked(cell, other) == isRequired;
  knots_[cell].open &= static_cast<std::uint8_t>(~bitOf(side));
  knots_[other].open &= static_cast<std::uint8_t>(~bitOf(opposite(side)));
  if (!isRequired) {
    while (isLinked(cell, other)) unlink(cell, other);
    return true;
  }
  if (++knots_[cell].required > 2 || ++knots_[other].required > 2) return false;
  if (isLinked(cell, other)) return true;
  for (const Cell end : {cell, other}) {
    const auto [first, second] = linksOf(end);
    if (!lacksLink(end)) unlink(end, isOpen({end, first}) ? first : second);
  }
  link(cell, other);
  return true;
}

bool Loops::settleAround(std::vector<Cell> unchecked) {
  while (!unchecked.empty()) {
    const Cell cell = unchecked.back();
    unchecked.pop_back();
    const Knot knot = knots_[cell];
    const int needed = cell == spare() ? 0 : 2 - knot.required;
    constexpr std::array<int, 16> sidesIn{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    if (sidesIn[knot.open] < needed) return false;
    if (sidesIn[knot.open] > needed && needed > 0) continue;
    for (unsigned sides = knot.open; sides != 0; sides &= sides - 1) {
      const auto side = static_cast<Direction>(std::countr_zero(sides));
      if (!settle(cell, side, needed > 0)) return false;
      unchecked.push_back(lattice_->next(cell, side));
    }
  }
  return true;
}

bool Loops::settleForcedLinks() { return settleAround(lattice_->floor()); }

bool Loops::require(Link link) {
  return settle(link.from, lattice_->sideTowards(link.from, link.to), true) &&
         settleAround({link.from, link.to});
}

bool Loops::forbid(Link link) {
  return settle(link.from, lattice_->sideTowards(link.from, link.to), false) &&
         settleAround({link.from, link.to});
}

bool Loops::setAside(const Twins& twins) {
  twins_ = twins;
  return settleAround({twins.spare}) && require({twins.standIn, twins.before}) &&
         require({twins.standIn, twins.after});
}

void Loops::pin(const Twins& twins) {
  twins_ = twins;
  for (const Cell end : {twins.before, twins.after})
    settle(twins.standIn, lattice_->sideTowards(twins.standIn, end), true);
}

std::vector<Loops::Shortage> Loops::complete() {
  std::vector<Shortage> shortages;
  Relinker relinker(*this);
  for (const Cell cell : lattice_->floor()) {
    while (lacksLink(cell)) {
      std::optional<Shortage> shortage = relinker.addLink(cell);
      if (!shortage) continue;
      shortages.push_back(std::move(*shortage));
      break;
    }
  }
  return shortages;
}

bool Loops::weave() {
  if (!settleForcedLinks()) return false;
  sketch();
  return complete().empty();
}

template <class Visit>
void Loops::walk(Cell first, Visit visit) const {
  Cell previous = linksOf(first)[1];
  Cell cell = first;
  do {
    visit(cell);
    previous = std::exchange(cell, linksOf(cell)[0] ^ linksOf(cell)[1] ^ previous);
  } while (cell != first);
}

bool Loops::swapLinks(Link one, Link other) {
  if (!isLinked(one.from, one.to) || !isLinked(other.from, other.to) || !isOpen(one) ||
      !isOpen(other) || !isOpen({one.from, other.from}) || !isOpen({one.to, other.to})) {
    return false;
  }
  unlink(one.from, one.to);
  unlink(other.from, other.to);
  link(one.from, other.from);
  link(one.to, other.to);
  return true;
}

int Loops::join(std::size_t stride) {
  // Union-find: each cell points towards the one that names its loop.
  const std::vector<Cell>& floor = lattice_->floor();
  std::vector<Cell> names = lattice_->table(outside_);
  int count = 0;
  for (const Cell first : floor) {
    if (names[first] != outside_ || first == spare()) continue;
    walk(first, [&](Cell cell) { names[cell] = first; });
    ++count;
  }
  const auto nameOf = [&](Cell cell) {
    while (names[cell] != cell) cell = names[cell] = names[names[cell]];
    return cell;
  };

  // A swap can make room for another, so it goes on until a whole round has changed nothing.
  stride %= floor.size();
  for (std::size_t place = 0, idle = 0; count > 1 && idle < floor.size(); ++idle) {
    const Cell corner = floor[place];
    place += place + stride < floor.size() ? stride : stride - floor.size();
    const Cell right = lattice_->next(corner, Direction::right);
    const Cell below = lattice_->next(corner, Direction::down);
    const Cell across = lattice_->next(right, Direction::down);
    if (below == outside_ || across == outside_ || nameOf(corner) == nameOf(across)) continue;
    if (swapLinks({corner, right}, {below, across}) ||
        swapLinks({corner, below}, {right, across})) {
      names[nameOf(across)] = nameOf(corner);
      --count;
      idle = 0;
    }
  }
  return count;
}

std::vector<std::vector<Cell>> Loops::all() const {
  std::vector<std::vector<Cell>> loops;
  std::vector<bool> isListed = lattice_->table(false);
  for (const Cell first : lattice_->floor()) {
    if (isListed[first] || first == spare()) continue;
    walk(first, [&, &cells = loops.emplace_back()](Cell cell) {
      cells.push_back(cell);
      isListed[cell] = true;
    });
  }
  return loops;
}

Tour Loops::tour() const {
  Tour tour{.cells = {}, .twins = twins_};
  tour.cells.reserve(lattice_->floor().size());
  walk(twins_ ? twins_->standIn : lattice_->floor().front(),
       [&](Cell cell) { tour.cells.push_back(cell); });
  return tour;
}

}  // namespace snake
