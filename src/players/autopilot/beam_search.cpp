#include "players/autopilot/beam_search.h"

#include <algorithm>
#include <utility>

namespace snake::pilot {
namespace {

int soonestMeal(const Position& position, const Flood& flood) {
  int soonest = Position::never;
  for (const Position::Meal meal : position.meals()) {
    soonest = std::min(soonest, flood.stepsTo(meal.cell));
  }
  return soonest;
}

}  // namespace

BeamSearch::BeamSearch(const Position& position, const Traffic& traffic, const Grain& grain)
    : position_(position),
      diverter_(position.lattice()),
      traffic_(diverter_.fitted(traffic, position)),
      ways_(grain.waysFor(traffic_)),
      flood_(position, traffic_),
      mealStep_(soonestMeal(position, flood_)),
      stepCost_(position, mealStep_),
      guide_(position, ways_, flood_, stepCost_),
      beam_{
          {.head = position.head(), .tail = position.tail(), .trail = 0, .cost = 0, .traffic = 0}},
      contestAt_(position.lattice().table<std::uint16_t>(0)),
      crumbs_{{.previous = 0, .cell = position.head(), .turnsEnd = 0}},
      pool_{traffic_} {
  pool_.front().markOnRoute(position.head());
}

std::vector<BeamSearch::Arrival> BeamSearch::run() {
  // With no route in hand it goes on at its narrowest. No route is longer than the board has cells.
  while (!beam_.empty() && (branchesLeft() > 0 || arrivals_.empty())) {
    ++step_;
    contests_.clear();
    accepted_.clear();
    for (std::size_t place = 0; place < beam_.size(); ++place) makeOffers(place);
    narrow();
    for (const Contest& contest : contests_) {
      const bool goesOn = accept(contest.cell, contest.winner);
      if (!goesOn || position_.hasFood(contest.cell)) accept(contest.cell, contest.runnerUp);
    }
    advance();
  }
  std::erase_if(arrivals_, [this](Arrival arrival) { return arrival.cost >= costLimit_; });
  return arrivals_;
}

// One for each step, the shortest first.
std::vector<std::size_t> BeamSearch::trailsOf(Arrival arrival) const {
  std::vector<std::size_t> trails;
  for (std::size_t trail = arrival.trail; trail != 0; trail = crumbs_[trail].previous)
    trails.push_back(trail);
  std::ranges::reverse(trails);
  return trails;
}

Route BeamSearch::routeOf(Arrival arrival) const {
  Route route;
  for (const std::size_t trail : trailsOf(arrival)) route.push_back(crumbs_[trail].cell);
  return route;
}

Traffic BeamSearch::trafficAfter(Arrival arrival) const {
  Traffic traffic = traffic_;
  for (const Cell cell : position_.body()) traffic.release(cell);
  for (const std::size_t trail : trailsOf(arrival)) traffic.divert(turnsOf(trail));
  return traffic;
}

std::span<const Traffic::Turn> BeamSearch::turnsOf(std::size_t trail) const {
  return std::span(turns_).first(crumbs_[trail].turnsEnd).subspan(crumbs_[trail - 1].turnsEnd);
}

void BeamSearch::makeOffers(std::size_t place) {
  const Branch branch = beam_[place];
  const Traffic& traffic = pool_[branch.traffic];
  const auto isOnRoute = [&](Cell cell) { return traffic.isOnRoute(cell); };
  for (const Direction side : allDirections) {
    const Cell cell = position_.lattice().next(branch.head, side);
    const bool reverses = step_ == 1 && cell == position_.behind();
    if ((ways_[branch.head] & bitOf(side)) == 0 || reverses || position_.opensOn(cell) > step_ ||
        isOnRoute(cell)) {
      continue;
    }
    const int cost = branch.cost + stepCost_(cell, side, step_, isOnRoute);
    const int estimate = guide_.costFrom(cell, step_);
    if (cost + estimate < costLimit_)
      enter(cell, estimate, {static_cast<std::uint16_t>(place), cost});
  }
}

void BeamSearch::enter(Cell cell, int estimate, Offer offer) {
  std::uint16_t& place = contestAt_[cell];
  if (place >= contests_.size() || contests_[place].cell != cell) {
    place = static_cast<std::uint16_t>(contests_.size());
    contests_.push_back({cell, estimate, offer, {0, Guide::noWay}});
    return;
  }
  Contest& contest = contests_[place];
  if (offer.cost < contest.winner.cost) std::swap(offer, contest.winner);
  if (offer.cost < contest.runnerUp.cost) contest.runnerUp = offer;
}

int BeamSearch::branchesLeft() const {
  // The guide and the flood took their share, by the size of the floor.
  return tuning::searchWork - position_.lattice().floorCount() - work_ -
         diverter_.work() / tuning::divertedCellsPerBranch;
}

void BeamSearch::narrow() {
  // Good routes run longer than the soonest, so some work is kept back for them.
  const int detourSteps =
      std::max(1, position_.lattice().floorCount() * tuning::detourPercent / 100);
  const int stepsLeft = std::max(0, mealStep_ - step_) + detourSteps;
  const int narrowest = branchesLeft() > -tuning::overdraft ? tuning::narrowestBeam : 1;
  const int width = std::clamp(branchesLeft() / stepsLeft, narrowest, tuning::widestBeam);
  if (std::cmp_greater(contests_.size(), width)) {
    // Libraries leave a partition in different orders, so only its pivot is used.
    const auto rank = [this](const Contest& contest) {
      const int promise =
          position_.hasFood(contest.cell) ? 0 : contest.winner.cost + contest.estimate;
      return std::int64_t{promise} << 16 | contest.cell;
    };
    ranks_.resize(contests_.size());
    std::ranges::transform(contests_, ranks_.begin(), rank);
    const auto firstCut = ranks_.begin() + width;
    std::ranges::nth_element(ranks_, firstCut);
    std::erase_if(contests_, [&](const Contest& contest) { return rank(contest) >= *firstCut; });
  }
  work_ += static_cast<int>(contests_.size());
}

bool BeamSearch::accept(Cell cell, Offer offer) {
  const Branch& branch = beam_[offer.branch];
  if (offer.cost >= costLimit_ ||
      !diverter_.find(pool_[branch.traffic], branch.head, cell, tuning::divertingWork, turns_)) {
    return false;
  }
  const std::size_t trail = crumbs_.size();
  crumbs_.push_back(
      {static_cast<std::uint32_t>(branch.trail), cell, static_cast<std::uint32_t>(turns_.size())});
  // Two turns only cross lanes over. More leave the traffic tangled.
  const int cost =
      offer.cost + tuning::turnCost * std::max(0, static_cast<int>(turnsOf(trail).size()) - 2);
  if (position_.hasFood(cell)) {
    // A dearer route can still win by leaving the next food nearer, but only by so much.
    const Grid& grid = position_.lattice().grid();
    arrivals_.push_back({cost, trail});
    costLimit_ = std::min(costLimit_, cost + tuning::marginCost * (grid.width + grid.height));
  } else {
    accepted_.push_back({cell, branch.tail, trail, cost, branch.traffic});
  }
  return true;
}

std::size_t BeamSearch::copyInPool(std::size_t original) {
  work_ += position_.lattice().outside() / tuning::copiedCellsPerBranch;
  if (unused_.empty()) {
    pool_.push_back(pool_[original]);
    return pool_.size() - 1;
  }
  const std::size_t copy = unused_.back();
  unused_.pop_back();
  pool_[copy] = pool_[original];
  return copy;
}

void BeamSearch::advance() {
  heirs_.assign(pool_.size(), 0);
  for (const Branch& branch : accepted_) ++heirs_[branch.traffic];
  for (const Branch& branch : beam_) {
    if (heirs_[branch.traffic] == 0) unused_.push_back(branch.traffic);
  }
  for (Branch& branch : accepted_) {
    if (--heirs_[branch.traffic] > 0) branch.traffic = copyInPool(branch.traffic);
    Traffic& traffic = pool_[branch.traffic];
    traffic.divert(turnsOf(branch.trail));
    traffic.markOnRoute(branch.head);
    traffic.hold(traffic.previous(branch.head));
    traffic.release(branch.tail);
    branch.tail = step_ < position_.length() ? position_.body()[static_cast<std::size_t>(step_)]
                                             : traffic.next(branch.tail);
  }
  std::swap(beam_, accepted_);
}

}  // namespace snake::pilot
