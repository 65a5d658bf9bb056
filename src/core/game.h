// One game of Snake: a copyable value that changes only through its inputs.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/stopwatch.h"
#include "core/twists/catalogue.h"
#include "core/world.h"

namespace snake {

enum class End : std::uint8_t { none, wall, self, won, gaveUp };
inline constexpr std::array<std::string_view, 5> endNames{"", "wall", "self", "won", "gave_up"};

class Game {
 public:
  // The settings must be playable.
  Game(const Settings& settings, std::uint32_t seed);

  // The reverse of the heading counts as straight on. Once the game is over, nothing happens.
  void step(Direction direction);
  void setSpeed(int speed);
  void giveUp();

  const World& world() const { return world_; }
  const Board& board() const { return world_.board; }
  const Settings& settings() const { return world_.settings; }
  const Stopwatch& stopwatch() const { return stopwatch_; }
  Direction heading() const { return board().snake().heading(); }
  int steps() const { return world_.steps; }
  int score() const { return world_.score; }
  End end() const { return end_; }
  bool isOver() const { return end_ != End::none; }
  bool hasCrashed() const { return end_ == End::wall || end_ == End::self; }

  int intervalMs() const { return intervalMs_; }
  int msUntilNextStep() const { return intervalMs_ + world_.last.restMs; }

  // Null when the twist is off.
  template <class Kind>
  const Kind* twist() const {
    return (settings().twists & twistBit<Kind>) != 0 ? &std::get<Kind>(twists_) : nullptr;
  }

 private:
  void moveTo(Point cell, Direction direction);
  void eatAt(Point cell, Direction direction);
  void meetObstacle(Point cell);
  void serveFood();

  template <class Hook>
  void forEachTwist(Hook hook);

  World world_;
  TwistCatalogue twists_;
  Stopwatch stopwatch_;
  int intervalMs_;
  End end_ = End::none;
};

}  // namespace snake
