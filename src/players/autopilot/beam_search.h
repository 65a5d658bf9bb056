// Finds cheap routes to the food, of many different lengths.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "players/autopilot/diverter.h"
#include "players/autopilot/guide.h"

namespace snake::pilot {

// All routes grow together, a step at a time. Of those that meet in a cell only the cheapest goes
// on, which keeps the beam varied; and of the rest, as many as the remaining work allows.
class BeamSearch {
 public:
  struct Arrival {
    int cost;
    std::size_t trail;

    auto operator<=>(const Arrival&) const = default;
  };

  // It takes only steps for which the traffic can be diverted.
  BeamSearch(const Position& position, const Traffic& traffic, const Grain& grain);

  // Each is legal, and enters no cell twice. There may be none.
  std::vector<Arrival> run();

  Route routeOf(Arrival arrival) const;
  // With nothing held.
  Traffic trafficAfter(Arrival arrival) const;

 private:
  // Routes share their beginnings: a trail is the index of its last crumb.
  struct Crumb {
    std::uint32_t previous;
    Cell cell;
    std::uint32_t turnsEnd;  // its turns follow those of the crumb dropped before it
  };

  struct Branch {
    Cell head;
    Cell tail;
    std::size_t trail;
    int cost;
    std::size_t traffic;  // its place in the pool
  };

  // A step that a branch could take.
  struct Offer {
    std::uint16_t branch;
    int cost;
  };

  // The runner-up goes on if the traffic cannot be diverted for the winner. At the food, both
  // arrive.
  struct Contest {
    Cell cell;
    int estimate;  // the guide's, of the cost still to pay
    Offer winner;
    Offer runnerUp;
  };

  void makeOffers(std::size_t place);
  void enter(Cell cell, int estimate, Offer offer);
  int branchesLeft() const;
  void narrow();
  bool accept(Cell cell, Offer offer);
  void advance();
  std::size_t copyInPool(std::size_t original);
  std::span<const Traffic::Turn> turnsOf(std::size_t trail) const;
  std::vector<std::size_t> trailsOf(Arrival arrival) const;

  const Position& position_;
  Diverter diverter_;
  Traffic traffic_;  // fitted to the body
  Ways ways_;
  Flood flood_;
  int mealStep_;  // the soonest that food could be reached
  StepCost stepCost_;
  Guide guide_;

  int step_ = 0;
  int work_ = 0;
  int costLimit_ = Guide::noWay;
  std::vector<Branch> beam_;
  std::vector<Branch> accepted_;
  std::vector<Contest> contests_;
  std::vector<std::uint16_t> contestAt_;  // by cell; may be stale
  std::vector<std::int64_t> ranks_;
  std::vector<Crumb> crumbs_;
  std::vector<Traffic::Turn> turns_;
  std::vector<Arrival> arrivals_;

  // Each branch has its own traffic, which its last heir takes over and any others copy.
  std::vector<Traffic> pool_;
  std::vector<int> heirs_;
  std::vector<std::size_t> unused_;
};

}  // namespace snake::pilot
