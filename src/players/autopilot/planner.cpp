#include "players/autopilot/planner.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "players/autopilot/beam_search.h"
#include "players/autopilot/room.h"

namespace snake::pilot {
namespace {

using Arrival = BeamSearch::Arrival;

// As many arrivals as the work allows, when each takes a look at the whole floor.
void keepAffordable(std::vector<Arrival>& arrivals, const Position& position, int work) {
  const auto most = static_cast<std::size_t>(std::max(1, work / position.lattice().floorCount()));
  std::ranges::sort(arrivals);
  if (arrivals.size() > most) arrivals.resize(most);
}

bool isSafe(const Plan& plan, const Position& end, Caution caution) {
  if (plan.lap || caution == Caution::none) return true;
  return caution == Caution::room && roomAhead(end) == endlessRoom;
}

}  // namespace

std::optional<Plan> planRoute(const Position& position, const Traffic& traffic, const Grain& grain,
                              Caution caution) {
  BeamSearch search(position, traffic, grain);
  std::vector<Arrival> arrivals = search.run();
  keepAffordable(arrivals, position, tuning::judgingWork);
  for (Arrival& arrival : arrivals) {
    const Flood flood(position.after(search.routeOf(arrival)), search.trafficAfter(arrival));
    arrival.cost += flood.meanSteps(tuning::nextMealStepCost);
  }
  keepAffordable(arrivals, position, tuning::provingWork);

  std::optional<Plan> best;
  int leastCost = std::numeric_limits<int>::max();
  for (const Arrival arrival : arrivals) {
    if (arrival.cost >= leastCost) break;
    Plan plan{search.routeOf(arrival)};
    const Position end = position.after(plan.route);
    Traffic diverted = search.trafficAfter(arrival);
    if (std::optional<Tour> tour = diverted.joined()) {
      plan.traffic = std::move(diverted);
      plan.lap = Lap::carrying(end, std::move(*tour));
    }
    const int cost = arrival.cost + (plan.lap ? 0 : tuning::noLapCost);
    if (cost >= leastCost || !isSafe(plan, end, caution)) continue;
    best = std::move(plan);
    leastCost = cost;
  }
  return best;
}

}  // namespace snake::pilot
