#include "core/game.h"

#include <utility>

#include "core/maze.h"
#include "core/start.h"

namespace snake {

template <class Hook>
void Game::forEachTwist(Hook hook) {
  const TwistSet active = settings().twists;
  if (active == 0) return;
  std::apply(
      [&]<class... Kind>(Kind&... twist) {
        (((active & twistBit<Kind>) != 0 ? hook(twist) : void()), ...);
      },
      twists_);
}

Game::Game(const Settings& settings, std::uint32_t seed)
    : world_{.settings = settings, .seed = seed, .board = Board(settings.grid(), settings.twists)},
      intervalMs_(stepIntervalMs(settings.speed, 0)) {
  buildMaze(world_.board, settings.maze);
  placeSnake(world_.board, settings.start, seed);
  serveFood();
}

void Game::step(Direction direction) {
  if (isOver()) return;
  if (direction == opposite(heading())) direction = heading();
  stopwatch_.elapsedMs += msUntilNextStep();
  ++world_.steps;
  world_.last = {.tried = direction};

  const Point target = board().grid().next(board().snake().head(), direction);
  if (!board().isSafe(target)) {
    meetObstacle(target);
    if (isOver()) return;
  } else if (board().at(target) == Tile::food) {
    eatAt(target, direction);
  } else {
    world_.board.face(direction);  // a lone head is also the tail that is about to leave
    world_.shedTail();
    moveTo(target, direction);
  }

  if (settings().twists != 0) {
    forEachTwist([this](auto& twist) { twist.afterStep(world_); });
    serveFood();
  }
  if (board().isFull()) end_ = End::won;
}

void Game::setSpeed(int speed) {
  world_.settings.speed = speed;
  intervalMs_ = stepIntervalMs(speed, world_.foodEaten);
}

void Game::giveUp() {
  if (!isOver()) end_ = End::gaveUp;
}

void Game::moveTo(Point cell, Direction direction) {
  world_.board.pushHead(cell, direction);
  world_.last.headMoved = true;
}

void Game::eatAt(Point cell, Direction direction) {
  world_.meal = world_.board.takeFood(cell);
  moveTo(cell, direction);
  world_.last.ate = true;
  world_.score += settings().points;
  stopwatch_.noteFood(++world_.foodEaten);
  intervalMs_ = stepIntervalMs(settings().speed, world_.foodEaten);
  forEachTwist([this](auto& twist) { twist.onEating(world_); });
  serveFood();
}

void Game::meetObstacle(Point cell) {
  bool spared = false;
  forEachTwist([&](auto& twist) { spared = spared || twist.sparesCrash(world_); });
  if (!spared) end_ = board().at(cell) == Tile::wall ? End::wall : End::self;
}

void Game::serveFood() {
  bool served = false;
  forEachTwist([&](auto& twist) { served = served || twist.servesFood(world_); });
  if (served) return;
  while (std::cmp_less(board().food().size(), settings().food) && board().freeCount() > 0) {
    world_.serveFood();
  }
}

}  // namespace snake
