#include "players/autopilot/diverter.h"

#include <array>
#include <utility>

#include "players/autopilot/tuning.h"

namespace snake::pilot {
namespace {

// The spare can move only to a cell of its own colour, and is not worth moving from afar.
bool couldBeSpare(const Traffic& traffic, Cell cell) {
  const Lattice& lattice = traffic.lattice();
  if (traffic.spare() == lattice.outside()) return false;
  const int distance =
      lattice.grid().distance(lattice.pointOf(cell), lattice.pointOf(traffic.spare()));
  return distance % 2 == 0 && distance <= tuning::spareReach;
}

Traffic::Turn turnOf(const Lattice& lattice, Cell from, Cell to) {
  return {from, Traffic::wayOf(lattice.sideTowards(from, to))};
}

// Most often two lanes need only cross over, which takes no search.
bool crossOver(const Traffic& traffic, Cell from, Cell to, std::vector<Traffic::Turn>& turns) {
  const Lattice& lattice = traffic.lattice();
  const Cell givenUp = traffic.next(from);
  const Cell rival = traffic.previous(to);
  const bool movesSpare = rival == to || givenUp == from;
  if (movesSpare || traffic.isHeld(rival) || !lattice.areNeighbours(rival, givenUp)) return false;
  const std::array crossing{turnOf(lattice, from, to), turnOf(lattice, rival, givenUp)};
  if (!traffic.keepsTwins(crossing)) return false;
  for (const Traffic::Turn turn : crossing) turns.push_back(turn);
  return true;
}

}  // namespace

bool Diverter::find(const Traffic& traffic, Cell from, Cell to, int mostCells,
                    std::vector<Traffic::Turn>& turns) {
  const Cell givenUp = traffic.next(from);
  if (givenUp == to || !traffic.isOneWay()) return true;
  const Lattice& lattice = traffic.lattice();
  if (crossOver(traffic, from, to, turns)) return true;

  const auto seek = [&](Cell taken, std::size_t rival, std::uint8_t way, int sparesGained) {
    const Cell cell = traffic.previous(taken);
    if (traffic.isHeld(cell) || std::exchange(searchSeenIn_[cell], search_) == search_) return;
    queue_.push_back({cell, static_cast<std::uint16_t>(rival), way,
                      static_cast<std::int8_t>(sparesGained - static_cast<int>(cell == taken))});
  };
  searchSeenIn_[from] = searchSeenIn_[lattice.outside()] = ++search_;
  queue_.assign(1, Seeker{from, 0, 0, 0});
  seek(to, 0, turnOf(lattice, from, to).way, from == givenUp ? -1 : 0);

  for (std::size_t place = 1; place < queue_.size() && std::cmp_less_equal(place, mostCells);
       ++place) {
    ++work_;
    const Seeker seeker = queue_[place];
    const bool mayStay = seeker.sparesGained <= 0 && couldBeSpare(traffic, seeker.cell);
    const std::uint8_t ways = mayStay ? Traffic::stay + 1 : Traffic::stay;
    for (std::uint8_t way = 0; way < ways; ++way) {
      const Cell taken = traffic.along(seeker.cell, way);
      const int sparesGained = seeker.sparesGained + static_cast<int>(way == Traffic::stay);
      if (taken != givenUp) {
        seek(taken, place, way, sparesGained);
      } else if (sparesGained == 0 && finish(traffic, place, way, turns)) {
        return true;
      }
    }
  }
  return false;
}

// Refuses turns that would leave the spare with no twin.
bool Diverter::finish(const Traffic& traffic, std::size_t place, std::uint8_t way,
                      std::vector<Traffic::Turn>& turns) const {
  const std::size_t first = turns.size();
  for (; place != 0; place = queue_[place].rival) {
    turns.push_back({queue_[place].cell, way});
    way = queue_[place].rivalsWay;
  }
  turns.push_back({queue_.front().cell, way});
  if (traffic.keepsTwins(std::span(turns).subspan(first))) return true;
  turns.resize(first);
  return false;
}

Traffic Diverter::fitted(Traffic traffic, const Position& position) {
  const std::vector<Cell>& body = position.body();
  if (position.length() > 2 && traffic.next(position.head()) == body.end()[-2]) traffic.reverse();
  const int lastWork = work_ + tuning::fittingWork;
  std::vector<Traffic::Turn> turns;
  for (std::size_t place = body.size() - 1; place > 0; --place) {
    const Cell from = body[place - 1];
    turns.clear();
    if (!position.lattice().areNeighbours(from, body[place]) ||
        !find(traffic, from, body[place], lastWork - work_, turns)) {
      break;
    }
    traffic.divert(turns);
    traffic.hold(from);
  }
  return traffic;
}

}  // namespace snake::pilot
