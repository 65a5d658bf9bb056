// One game of Snake: a copyable value that changes only through its inputs.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "rules/collisions.h"
#include "rules/match.h"
#include "rules/stopwatch.h"
#include "rules/twists/catalogue.h"
#include "rules/world.h"

namespace snake {

// A lone player, in the first seat, plays for the goal. In Versus the last snake alive takes the
// round, and the game is the whole match.
class Game {
 public:
  Game(const Level& level, const Rules& rules, std::uint32_t seed);

  // Moves every snake at once, given a direction for each seat. The reverse of a heading counts as
  // straight on. Once the game is over, nothing happens. Once a round of Versus is over, the next
  // step ignores the directions, and sets out a new round; steps() counts that too.
  void step(std::span<const Direction> directions);
  // For a lone player, who may have a second snake in the mirror.
  void step(Direction direction);
  // Whether that step would end in a crash.
  bool isFatal(Direction direction) const;
  void setSpeed(int speed);
  // In Versus, that is the end of every seat, alive or not.
  void giveUp();
  // Takes living snakes out of a round of Versus, between steps. No run records it.
  void withdraw(std::span<const Seat> seats);
  // For a search. The world is from a game of the same level that was not over; a level's twists
  // keep all their state in it.
  void restore(const World& world);

  const World& world() const { return world_; }
  const Board& board() const { return world_.board; }
  const Rules& rules() const { return world_.rules; }
  const Stopwatch& stopwatch() const { return stopwatch_; }
  const std::vector<Event>& events() const { return world_.events; }
  int steps() const { return world_.steps; }
  bool isOver() const { return isOver_; }

  // Null outside Versus. In it, the board, the scores and the ends are those of the present round.
  const Match* match() const { return match_ ? &*match_ : nullptr; }

  const Progress& progress(Seat seat = 0) const { return world_.seats[seat]; }
  Direction heading(Seat seat = 0) const { return board().snake(seat).heading(); }
  int score(Seat seat = 0) const { return progress(seat).score; }
  End end(Seat seat = 0) const { return progress(seat).end; }
  bool hasCrashed(Seat seat = 0) const { return isCrash(end(seat)); }

  // Of the goal. At zero, a burrow is open.
  int foodLeft() const { return std::max(0, rules().goal - world_.foodEaten); }
  bool hasTakenGold() const { return twist<Golden>() != nullptr && Golden::isTaken(board()); }

  int intervalMs() const { return intervalMs_; }
  int msUntilNextStep() const { return intervalMs_ + world_.restMs; }

  // Null when the twist is off.
  template <class Kind>
  const Kind* twist() const {
    return (rules().twists & twistBit<Kind>) != 0 ? &std::get<Kind>(twists_) : nullptr;
  }

  // Calls use(twist) for each one that is on, in the order of play.
  template <class Use>
  void forEachTwist(Use use) const {
    forEachIn(twists_, rules().twists, use);
  }

  bool isHidden(Point cell) const;

  // Returns look(board), for the board as it is seen. That is all that a computer player gets.
  template <class Look>
  auto withSight(Look look) const {
    const std::optional<Board> veiled = veil();
    return look(veiled ? *veiled : board());
  }

 private:
  using Crashes = std::array<End, mostSeats>;

  // A lone player's count of snakes is in the type, which spares solo play every loop.
  template <std::size_t extent>
  void play(std::span<const Direction, extent> directions);

  void setOut();
  void beginNextRound();
  Direction wayFor(Seat seat, Direction wanted) const;
  Point choose(Seat seat, Direction wanted);
  bool survivesAlone(Crashes crashes);
  void leaveTail(Seat seat, Point target);
  void enter(Seat seat, Point target);
  void meetPiece(Seat seat);
  void eat(Seat seat);
  void serveFood();
  void finishTwistedStep();
  void dealPieces();
  void removeSnake(Seat seat, End end);
  void removeTheDead(Crashes crashes, Targets targets);
  void finishVersusStep();
  bool isHome() const;
  void judgeGoal(bool isFull);
  bool judgeSurvivors();
  std::optional<Board> veil() const;

  template <class Hook>
  void tellTwists(Hook hook) {
    forEachIn(twists_, rules().twists, hook);
  }

  World world_;
  TwistCatalogue twists_;
  Stopwatch stopwatch_;
  int intervalMs_;
  int foodAnnounced_ = 0;  // twists have been told of all the food with lower numbers
  bool isOver_ = false;
  std::optional<Match> match_;
};

}  // namespace snake
