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

BeamSearch::BeamSearch(const Position& position, const Streets& streets, const Exits& exits)
    : position_(position),
      exits_(exits),
      flood_(position, exits),
      mealStep_(soonestMeal(position, flood_)),
      stepCost_(position, streets, mealStep_),
      guide_(position, exits, flood_, stepCost_),
      offerAt_(position.lattice().table<std::uint16_t>(0)),
      wordsPerBranch_(position.lattice().outside() / wordBits + 1),
      visits_(wordsPerBranch_) {}

std::vector<BeamSearch::Arrival> BeamSearch::run() {
  beam_ = {{.head = position_.head(), .parent = 0, .trail = noTrail, .cost = 0, .promise = 0}};
  // With no route in hand it goes on at its narrowest. No route is longer than the board has cells.
  while (!beam_.empty() && (workLeft_ > 0 || arrivals_.empty())) {
    markVisits();
    ++step_;
    offers_.clear();
    for (std::size_t place = 0; place < beam_.size(); ++place) extend(place);
    narrow();
    std::swap(beam_, offers_);
  }
  std::erase_if(arrivals_, [this](Arrival arrival) { return arrival.cost >= costLimit_; });
  std::ranges::sort(arrivals_, {},
                    [](Arrival arrival) { return std::pair{arrival.cost, arrival.trail}; });
  return arrivals_;
}

Route BeamSearch::routeOf(Arrival arrival) const {
  Route route;
  for (int trail = arrival.trail; trail != noTrail;) {
    const Crumb crumb = crumbs_[static_cast<std::size_t>(trail)];
    route.push_back(crumb.cell);
    trail = crumb.previous;
  }
  route.pop_back();  // the head is there already
  std::ranges::reverse(route);
  return route;
}

void BeamSearch::extend(std::size_t place) {
  const Branch branch = beam_[place];
  const int trail = dropCrumb(branch.trail, branch.head);
  const auto isOnRoute = [words = &visits_[place * wordsPerBranch_]](Cell cell) {
    return (words[cell / wordBits] >> cell % wordBits & 1) != 0;
  };
  for (const Cell cell : exits_.from(branch.head)) {
    const bool reverses = step_ == 1 && cell == position_.behind();
    if (reverses || position_.opensOn(cell) > step_ || isOnRoute(cell)) continue;
    const int cost = branch.cost + stepCost_(branch.head, cell, step_, isOnRoute);
    const int promise = cost + guide_.costFrom(cell, step_);
    if (promise >= costLimit_) continue;
    if (position_.hasFood(cell)) {
      // A dearer route can still win by leaving the next food nearer, but only by so much.
      const Grid& grid = position_.lattice().grid();
      arrivals_.push_back({cost, dropCrumb(trail, cell)});
      costLimit_ = std::min(costLimit_, cost + tuning::marginCost * (grid.width + grid.height));
    } else {
      offer({cell, static_cast<std::uint16_t>(place), trail, cost, promise});
    }
  }
}

void BeamSearch::offer(const Branch& branch) {
  std::uint16_t& place = offerAt_[branch.head];
  if (place >= offers_.size() || offers_[place].head != branch.head) {
    place = static_cast<std::uint16_t>(offers_.size());
    offers_.push_back(branch);
  } else if (branch.cost < offers_[place].cost) {
    offers_[place] = branch;
  }
}

void BeamSearch::narrow() {
  // Good routes run longer than the soonest, so some work is kept back for them.
  const int spareSteps = std::max(1, position_.lattice().grid().cellCount() / 20);
  const int stepsLeft = std::max(0, mealStep_ - step_) + spareSteps;
  const int width = std::clamp(workLeft_ / stepsLeft, tuning::narrowestBeam, tuning::widestBeam);
  if (std::cmp_greater(offers_.size(), width)) {
    // Libraries leave a partition in different orders, so only its pivot is used.
    const auto rank = [](const Branch& branch) {
      return std::int64_t{branch.promise} << 16 | branch.head;
    };
    std::vector<std::int64_t> ranks(offers_.size());
    std::ranges::transform(offers_, ranks.begin(), rank);
    const auto firstCut = ranks.begin() + width;
    std::ranges::nth_element(ranks, firstCut);
    std::erase_if(offers_, [&](const Branch& branch) { return rank(branch) >= *firstCut; });
  }
  workLeft_ -= static_cast<int>(offers_.size());
}

void BeamSearch::markVisits() {
  std::swap(visits_, earlierVisits_);
  visits_.resize(std::max(visits_.size(), beam_.size() * wordsPerBranch_));
  std::uint64_t* words = visits_.data();
  for (const Branch& branch : beam_) {
    std::copy_n(&earlierVisits_[branch.parent * wordsPerBranch_], wordsPerBranch_, words);
    words[branch.head / wordBits] |= std::uint64_t{1} << branch.head % wordBits;
    words += wordsPerBranch_;
  }
}

int BeamSearch::dropCrumb(int trail, Cell cell) {
  crumbs_.push_back({trail, cell});
  return static_cast<int>(crumbs_.size()) - 1;
}

}  // namespace snake::pilot
