#include "rules/game.h"

#include <algorithm>
#include <utility>

namespace snake {

Game::Game(const Level& level, const Rules& rules, std::uint32_t seed)
    : world_{.rules = rules,
             .seed = seed,
             .board = Board(level, rules.twists == 0 ? Outlook::plain : Outlook::twisted),
             .foodServed = static_cast<int>(level.food.size())},
      intervalMs_(stepIntervalMs(rules.speed, 0)) {
  serveFood();
}

void Game::step(std::span<const Direction> directions) {
  directions.size() == 1 ? step(directions[0]) : play(directions);
}
void Game::step(Direction direction) { play(std::span<const Direction, 1>(&direction, 1)); }

template <std::size_t extent>
void Game::play(std::span<const Direction, extent> directions) {
  assert(directions.size() == board().seats());
  if (isOver_) return;
  constexpr bool isSolo = extent == 1;
  const auto forEachAlive = [&](auto act) {
    for (Seat seat = 0; seat < directions.size(); ++seat) {
      if (isSolo || end(seat) == End::none) act(seat);
    }
  };
  stopwatch_.elapsedMs += msUntilNextStep();
  ++world_.steps;
  world_.restMs = 0;
  world_.events.clear();
  for (Seat seat = 0; seat < directions.size(); ++seat) world_.seats[seat].last = {};

  std::array<Point, isSolo ? 1 : mostSeats> targets;
  forEachAlive([&](Seat seat) { targets[seat] = choose(seat, directions[seat]); });

  std::array<End, mostSeats> crashes{};
  forEachAlive([&](Seat seat) {
    crashes[seat] = obstacleFor(world_, seat, targets[seat]);
    if (!isSolo && crashes[seat] == End::none) crashes[seat] = clashFor(world_, seat, targets);
  });
  if (isSolo && crashes[0] != End::none && !isSpared(0)) {
    world_.seats[0].end = crashes[0];
    isOver_ = true;
    return;
  }

  // Every tail and every loser leaves before any head arrives.
  forEachAlive([&](Seat seat) {
    if (crashes[seat] == End::none) {
      leaveTail(seat, targets[seat]);
    } else if (!isSolo) {
      world_.seats[seat].end = crashes[seat];
      removeSnake(seat);
    }
  });
  forEachAlive([&](Seat seat) {
    if (crashes[seat] == End::none) enter(seat, targets[seat]);
  });
  forEachAlive([&](Seat seat) {
    if (progress(seat).last.ate) eat(seat);
  });
  if (world_.someoneAte()) serveFood();

  if (rules().twists != 0) {
    tellTwists([this](auto& twist) { twist.afterStep(world_); });
    serveFood();
  }
  isSolo ? judgeGoal() : judgeSurvivors();
}

inline Point Game::choose(Seat seat, Direction direction) {
  if (direction == opposite(heading(seat))) direction = heading(seat);
  world_.seats[seat].last.tried = direction;
  return board().grid().next(board().snake(seat).head(), direction);
}

bool Game::isSpared(Seat seat) {
  bool spared = false;
  tellTwists([&](auto& twist) { spared = spared || twist.sparesCrash(world_, seat); });
  return spared;
}

inline void Game::leaveTail(Seat seat, Point target) {
  Move& move = world_.seats[seat].last;
  move.ate = board().at(target) == Tile::food;
  if (move.ate) return;
  // A lone head is also the tail, and is seen to leave the way that it faces.
  if (board().snake(seat).length() == 1) world_.board.face(move.tried, seat);
  world_.shedTail(seat);
}

[[gnu::always_inline]] inline void Game::enter(Seat seat, Point target) {
  Progress& own = world_.seats[seat];
  if (own.last.ate) own.meal = world_.board.takeFood(target);
  world_.board.pushHead(target, own.last.tried, seat);
  own.last.headMoved = true;
  if (rules().twists != 0 && board().hasPiece(target)) meetPiece(seat);
}

void Game::meetPiece(Seat seat) {
  world_.seats[seat].last.metPiece = true;
  tellTwists([&](auto& twist) { twist.onPiece(world_, seat); });
}

void Game::eat(Seat seat) {
  world_.score(seat, 1);
  world_.latestMealStep = steps();
  stopwatch_.noteFood(++world_.foodEaten);
  intervalMs_ = stepIntervalMs(rules().speed, world_.foodEaten);
  tellTwists([&](auto& twist) { twist.onEating(world_, seat); });
}

void Game::serveFood() {
  bool served = false;
  tellTwists([&](auto& twist) { served = served || twist.servesFood(world_); });
  if (served) return;
  while (std::cmp_less(board().food().size(), rules().food) && board().freeCount() > 0) {
    world_.serveFood();
  }
}

void Game::removeSnake(Seat seat) {
  while (board().snake(seat).length() > 0) world_.board.popTail(seat);
}

inline void Game::judgeGoal() {
  const bool hasEatenEnough = rules().goal != fillTheBoard && world_.foodEaten >= rules().goal;
  const auto isHome = [this] {
    return !board().burrow() || board().burrow() == board().snake().head();
  };
  if (!board().isFull() && !(hasEatenEnough && isHome())) return;
  world_.seats[0].end = End::won;
  isOver_ = true;
}

void Game::judgeSurvivors() {
  const std::span seats = std::span(world_.seats).first(board().seats());
  if (std::ranges::count(seats, End::none, &Progress::end) > 1) return;
  for (Progress& each : seats) {
    if (each.end == End::none) each.end = End::won;
  }
  isOver_ = true;
}

void Game::setSpeed(int speed) {
  world_.rules.speed = speed;
  intervalMs_ = stepIntervalMs(speed, world_.foodEaten);
}

void Game::giveUp() {
  for (Progress& each : std::span(world_.seats).first(board().seats())) {
    if (each.end == End::none) each.end = End::gaveUp;
  }
  isOver_ = true;
}

bool Game::isHidden(Point cell) const {
  bool hidden = false;
  forEachTwist([&](const auto& twist) { hidden = hidden || twist.hides(board(), cell); });
  return hidden;
}

std::optional<Board> Game::veil() const {
  std::optional<Board> seen;
  forEachTwist([&](const auto& twist) {
    if (!seen) seen = twist.veil(board());
  });
  return seen;
}

}  // namespace snake
