#include "players/autopilot/autopilot.h"

#include <utility>

#include "players/autopilot/diverter.h"
#include "players/autopilot/planner.h"
#include "players/autopilot/tuning.h"
#include "players/autopilot/wanderer.h"
#include "players/tour/finder.h"

namespace snake {

using pilot::Caution;
using pilot::Grain;
using pilot::Lap;
using pilot::Plan;
using pilot::Position;
using pilot::Traffic;

// All that is kept from step to step, for one floor. None of it is trusted: each step is checked
// against the board as it then is.
class Autopilot::Driver {
 public:
  Driver(const Grid& grid, const std::vector<Point>& walls) : walls_(walls), lattice_(grid, walls) {
    if (auto tour = findTour(lattice_, pilot::tuning::tourEffort)) {
      if (std::optional<Traffic> traffic = pilot::alongGrain(lattice_, tour->twins)) {
        traffic_ = std::move(*traffic);
        grain_ = Grain(traffic_);
      } else {
        traffic_ = Traffic(lattice_, *tour);
      }
      lap_.emplace(lattice_, std::move(*tour));
    }
  }

  bool isFor(const Grid& grid, const std::vector<Point>& walls) const {
    return grid == lattice_.grid() && walls == walls_;
  }
  std::vector<Point> route() const { return lattice_.pointsOf(route_); }
  bool routeEndsOnLap() const { return routeEndsOnLap_; }

  Direction choose(const Board& board) {
    const Position position(lattice_, board);
    noteProgress(position);
    if (!position.leadsToFood(route_) || (routeEndsOnLap_ && !endsOnLap(position))) {
      route_ = nextRoute(position);
      routeEndsOnLap_ = endsOnLap(position);
    }
    return route_.empty() ? board.snake().heading()
                          : lattice_.sideTowards(position.head(), route_.front());
  }

 private:
  void noteProgress(const Position& position) {
    wanderer_.noteVisit(position.head());
    hungrySteps_ = position.length() == length_ ? hungrySteps_ + 1 : 0;
    length_ = position.length();
    // Asked twice about one position, it must keep its route: a second search might find none.
    if (std::exchange(head_, position.head()) == position.head() || route_.empty()) return;
    route_.erase(route_.begin(), route_.front() == head_ ? route_.begin() + 1 : route_.end());
  }

  // The lap in hand is kept for as long as it serves, so that following it gets all the way round.
  // Null if it finds none that carries the snake.
  const Lap* findLap(const Position& position) {
    if (!lap_) return nullptr;
    if (lap_->carries(position)) return &*lap_;
    std::optional<Lap> lap = Lap::carrying(position, lap_->tour());
    if (!lap) {
      if (auto tour = pilot::Diverter(lattice_).fitted(traffic_, position).joined())
        lap = Lap::carrying(position, std::move(*tour));
    }
    return lap ? &lap_.emplace(std::move(*lap)) : nullptr;
  }

  bool endsOnLap(const Position& position) const {
    return lap_ && !route_.empty() && lap_->carries(position.after(route_));
  }

  // To the food if it can plan that far, or else one step. Empty if every step is fatal.
  pilot::Route nextRoute(const Position& position) {
    const Lap* lap = findLap(position);
    std::optional<Plan> plan = planFor(position, lap);
    wasStuck_ = !plan && !wasStuck_;
    if (plan) {
      if (plan->traffic) traffic_ = std::move(*plan->traffic);
      if (plan->lap) lap_ = std::move(plan->lap);
      return std::move(plan->route);
    }
    const auto step = lap != nullptr ? lap->nextStep(position) : wanderer_.stepAnywhere(position);
    return step ? pilot::Route{*step} : pilot::Route{};
  }

  std::optional<Plan> planFor(const Position& position, const Lap* lap) const {
    const auto planAnyWay = [&](Caution caution) {
      return planRoute(position, Traffic(lattice_), Grain(lattice_), caution);
    };
    // The last meal wins, whatever it leaves.
    if (position.freeCount() == 1) return planAnyWay(Caution::none);
    // After a failure it tries something plainer, which seldom fails: short cuts along the lap.
    if (lap != nullptr && wasStuck_) {
      return planRoute(position, Traffic(lattice_, lap->tour()), Grain::easyStepsOnly(lattice_),
                       Caution::lap);
    }
    if (lap != nullptr) return planRoute(position, traffic_, grain_, Caution::lap);

    // Either the board cannot be filled, and a risk is better than circling for ever, or a hint in
    // the fog is leading it round in circles, and wandering will break them. It tries both in turn.
    const std::int64_t hunger = hungrySteps_ / lattice_.grid().cellCount();
    if (hunger >= pilot::tuning::patiencePerCell)
      return hunger % 2 == 0 ? planAnyWay(Caution::none) : std::nullopt;
    std::optional<Plan> plan = planRoute(position, traffic_, grain_, Caution::room);
    if (!plan && traffic_.isOneWay()) plan = planAnyWay(Caution::room);
    return plan;
  }

  std::vector<Point> walls_;
  Lattice lattice_;
  Traffic traffic_{lattice_};
  Grain grain_{lattice_};
  std::optional<Lap> lap_;
  bool wasStuck_ = false;
  pilot::Wanderer wanderer_{lattice_};
  pilot::Route route_;
  bool routeEndsOnLap_ = false;
  Cell head_ = lattice_.outside();
  int length_ = 0;
  std::int64_t hungrySteps_ = 0;
};

Autopilot::Autopilot() = default;
Autopilot::Autopilot(Autopilot&& other) noexcept = default;
Autopilot& Autopilot::operator=(Autopilot&& other) noexcept = default;
Autopilot::~Autopilot() = default;

Direction Autopilot::choose(const Board& board) {
  if (Forager::isNeededOn(board)) {
    driver_.reset();
    guaranteed_ = false;
    return forager_.choose(board);
  }
  wallMemory_.look(board);
  if (!driver_ || !driver_->isFor(board.grid(), wallMemory_.walls()))
    driver_ = std::make_unique<Driver>(board.grid(), wallMemory_.walls());
  const Direction direction = driver_->choose(board);
  const bool isOnlyFilling = board.outlook() == Outlook::plain && board.seats() == 1 &&
                             board.pieces().empty() && !board.burrow();
  guaranteed_ = isOnlyFilling && driver_->routeEndsOnLap();
  return direction;
}

std::vector<Point> Autopilot::route() const {
  return driver_ ? driver_->route() : forager_.route();
}

}  // namespace snake
