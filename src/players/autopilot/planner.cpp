#include "players/autopilot/planner.h"

#include <limits>
#include <utility>

#include "players/autopilot/beam_search.h"
#include "players/autopilot/room.h"

namespace snake::pilot {
namespace {

bool isSafe(const Position& end, const Streets& streets, Caution caution) {
  if (caution == Caution::keepToStreets) return streets.carry(end);
  return caution == Caution::none || roomAhead(end) == endlessRoom;
}

Route bestRoute(const Position& position, const Streets& streets, const Exits& exits,
                Caution caution) {
  BeamSearch search(position, streets, exits);
  Route best;
  int bestScore = std::numeric_limits<int>::max();
  int workLeft = tuning::judgingWork;
  for (const BeamSearch::Arrival arrival : search.run()) {
    if (arrival.cost >= bestScore || workLeft <= 0) break;
    workLeft -= position.lattice().grid().cellCount();
    Route route = search.routeOf(arrival);
    const Position end = position.after(route);
    const int score = arrival.cost + Flood(end, exits).meanSteps(tuning::nextMealStepCost);
    if (score >= bestScore || !isSafe(end, streets, caution)) continue;
    best = std::move(route);
    bestScore = score;
  }
  return best;
}

}  // namespace

Route planRoute(const Position& position, const Streets& streets, Caution caution) {
  if (caution == Caution::keepToStreets) {
    return bestRoute(position, streets, streets.exits(), caution);
  }
  return bestRoute(position, streets, Exits::everyWay(position.lattice()), caution);
}

}  // namespace snake::pilot
