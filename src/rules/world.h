// The state that the rules and the twists share.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "rules/event.h"
#include "rules/random.h"
#include "rules/rules.h"

namespace snake {

enum class End : std::uint8_t { none, wall, self, won, gaveUp, rival };
inline constexpr std::array<std::string_view, 6> endNames{"",    "wall",    "self",
                                                          "won", "gave_up", "rival"};

constexpr bool isCrash(End end) {
  return end == End::wall || end == End::self || end == End::rival;
}

// How one snake is getting on.
struct Progress {
  int score = 0;
  End end = End::none;
  Move last{};
  Food meal{};    // the latest food eaten
  Piece taken{};  // the latest piece picked up
};

inline Random foodRandom(std::uint32_t seed, int number) { return Random(seed, 'f', number); }

// Uniform, and in bounded time however full the board is. There must be a free cell.
Point randomFreeCell(const Board& board, Random& random);

struct World {
  Rules rules;
  std::uint32_t seed = 0;
  Board board;
  std::array<Progress, mostSeats> seats{};
  int steps = 0;
  int foodEaten = 0;  // by all the snakes
  int latestMealStep = -1;
  int foodServed = 0;
  int restMs = 0;               // extra time before the next step
  std::vector<Event> events{};  // of the latest step

  bool someoneAte() const { return latestMealStep == steps; }

  void shedTail(Seat seat) {
    seats[seat].last.tailMoved = true;
    board.popTail(seat);
  }

  void score(Seat seat, int foodsWorth, std::string_view twist = {});
  // If the head is on a piece of that kind, takes it off the board and notes that the twist acted.
  bool pickUp(Seat seat, const PieceKind& kind, std::string_view twist);
  void note(std::string_view twist, Point cell);

  // The random numbers that place the next food.
  Random foodRandom() const { return snake::foodRandom(seed, foodServed); }
  void serveFoodAt(Point cell) { board.addFood({cell, foodServed++}); }
  // Less is out than the rules keep out, and there is room for more.
  bool isFoodDue() const { return std::ssize(board.food()) < rules.food && board.freeCount() > 0; }
  // The board must have a free cell.
  void serveFood();
};

}  // namespace snake
