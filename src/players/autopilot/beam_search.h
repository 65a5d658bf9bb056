// Finds cheap routes to the food, of many different lengths.
#pragma once

#include <cstdint>
#include <vector>

#include "players/autopilot/guide.h"

namespace snake::pilot {

// All routes grow together, a step at a time. Of those that meet in a cell only the cheapest goes
// on, which keeps the beam varied; and of the rest, as many as the remaining work allows.
class BeamSearch {
 public:
  struct Arrival {
    int cost;
    int trail;
  };

  BeamSearch(const Position& position, const Streets& streets, const Exits& exits);

  // Cheapest first. Each is legal, and enters no cell twice. There may be none.
  std::vector<Arrival> run();

  Route routeOf(Arrival arrival) const;

 private:
  static constexpr int noTrail = -1;
  static constexpr std::size_t wordBits = 64;

  // Routes share their beginnings: a trail is the index of its last crumb.
  struct Crumb {
    int previous;
    Cell cell;
  };

  struct Branch {
    Cell head;
    std::uint16_t parent;  // its place in the beam one step earlier
    int trail;             // as far as the cell before the head
    int cost;
    int promise;  // the cost so far and the guide's estimate of the rest
  };

  void extend(std::size_t place);
  void offer(const Branch& branch);
  void narrow();
  void markVisits();
  int dropCrumb(int trail, Cell cell);

  const Position& position_;
  const Exits& exits_;
  Flood flood_;
  int mealStep_;  // the soonest that food could be reached
  StepCost stepCost_;
  Guide guide_;

  int step_ = 0;
  int workLeft_ = tuning::searchWork;
  int costLimit_ = Guide::noWay;
  std::vector<Branch> beam_;
  std::vector<Branch> offers_;
  std::vector<std::uint16_t> offerAt_;  // by cell; may be stale
  std::vector<Crumb> crumbs_;
  std::vector<Arrival> arrivals_;

  // For each branch, a bit for each cell on its route.
  std::size_t wordsPerBranch_;
  std::vector<std::uint64_t> visits_;
  std::vector<std::uint64_t> earlierVisits_;
};

}  // namespace snake::pilot
