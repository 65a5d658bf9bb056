#include "players/autopilot/autopilot.h"

#include <algorithm>

#include "players/autopilot/planner.h"
#include "players/autopilot/tuning.h"
#include "players/autopilot/wall_memory.h"
#include "players/autopilot/wanderer.h"

namespace snake {

using pilot::Caution;
using pilot::Cell;
using pilot::Position;
using pilot::Streets;

// All that is kept from step to step, for one shape of board. None of it is trusted: each step is
// checked against the board as it then is.
class Autopilot::Driver {
 public:
  explicit Driver(const Grid& grid) : lattice_(grid) {}

  const pilot::Lattice& lattice() const { return lattice_; }
  const pilot::Route& route() const { return route_; }
  bool guaranteed() const { return guaranteed_; }

  Direction choose(const Board& board) {
    wallMemory_.look(board);
    const Position position(lattice_, board, wallMemory_.walls());
    noteProgress(position);
    const bool isOnStreets =
        findStreets(position) && wallMemory_.walls().empty() && !hasPortals(position);
    guaranteed_ = isOnStreets && board.outlook() == Outlook::plain;

    const bool isRouteGood = position.leadsToFood(route_) &&
                             (!isOnStreets || streets_->permit(position, route_.front()));
    if (!isRouteGood) route_ = plan(position, isOnStreets);
    if (route_.empty()) wander(position, isOnStreets);

    // With nowhere to go on the lattice, there may yet be a way across an edge that it leaves out.
    const auto direction = route_.empty() ? board.safeHeading()
                                          : lattice_.sideTowards(position.head(), route_.front());
    return direction.value_or(board.snake().heading());
  }

 private:
  static bool hasPortals(const Position& position) {
    return std::ranges::any_of(position.meals(),
                               [](Position::Meal meal) { return meal.exit != meal.cell; });
  }

  void noteProgress(const Position& position) {
    wanderer_.noteVisit(position.head());
    hungrySteps_ = position.length() == length_ ? hungrySteps_ + 1 : 0;
    length_ = position.length();
    if (!route_.empty() && route_.front() == position.head()) {
      route_.erase(route_.begin());
    } else {
      route_.clear();
    }
  }

  // Failing streets that carry the snake, takes those that will carry it soonest.
  bool findStreets(const Position& position) {
    if (streets_->carry(position)) return true;
    streets_ = std::ranges::max_element(layouts_, {}, [&](const Streets& streets) {
      return streets.stretchCarried(position) + (streets.carry(position) ? 1 : 0);
    });
    return streets_->carry(position);
  }

  pilot::Route plan(const Position& position, bool isOnStreets) const {
    if (isOnStreets) return planRoute(position, *streets_, Caution::keepToStreets);
    const std::int64_t hungryLaps = hungrySteps_ / lattice_.grid().cellCount();
    if (hungryLaps < pilot::tuning::patienceInLaps)
      return planRoute(position, *streets_, Caution::leaveRoom);

    // Either the board cannot be filled, and a risk is better than circling for ever, or a hint in
    // the fog is leading it round in circles, and wandering will break them. It tries both in turn.
    return hungryLaps % 2 == 0 ? planRoute(position, *streets_, Caution::none) : pilot::Route{};
  }

  void wander(const Position& position, bool isOnStreets) {
    if (isOnStreets) {
      route_ = {wanderer_.stepAlong(*streets_, position)};
    } else if (const auto cell = wanderer_.stepAnywhere(position)) {
      route_ = {*cell};
    }
  }

  pilot::Lattice lattice_;
  std::vector<Streets> layouts_ = Streets::everyLayout(lattice_);
  std::vector<Streets>::const_iterator streets_ = layouts_.begin();
  pilot::WallMemory wallMemory_{lattice_};
  pilot::Wanderer wanderer_{lattice_};
  pilot::Route route_;
  int length_ = 0;
  std::int64_t hungrySteps_ = 0;
  bool guaranteed_ = false;
};

Autopilot::Autopilot() = default;
Autopilot::Autopilot(Autopilot&& other) noexcept = default;
Autopilot& Autopilot::operator=(Autopilot&& other) noexcept = default;
Autopilot::~Autopilot() = default;

Direction Autopilot::choose(const Board& board) {
  if (Forager::isNeededOn(board)) {
    driver_.reset();
    return forager_.choose(board);
  }
  if (!driver_ || driver_->lattice().grid() != board.grid()) {
    driver_ = std::make_unique<Driver>(board.grid());
  }
  return driver_->choose(board);
}

bool Autopilot::guaranteed() const { return driver_ && driver_->guaranteed(); }

std::vector<Point> Autopilot::route() const {
  if (!driver_) return forager_.route();
  std::vector<Point> points;
  for (const Cell cell : driver_->route()) points.push_back(driver_->lattice().pointOf(cell));
  return points;
}

}  // namespace snake
