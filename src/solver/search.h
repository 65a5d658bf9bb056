// A best-first search for a way that is shorter than the puzzle's best.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/key_table.h"
#include "solver/paged.h"
#include "solver/puzzle.h"
#include "solver/survey.h"

namespace snake {

// It drops only what cannot lead to a shorter way. So whatever its style, once it has run out of
// positions the best is the least, or there is none.
class Search {
 public:
  enum class Style : std::uint8_t {
    hasty,     // heads for a win, and tires of the same spot with the body in another shape
    careful,   // minds the moves made so far just as much as those to come
    thorough,  // A*: the first win is the shortest
  };

  // The survey, if any, must be complete.
  Search(Puzzle& puzzle, const Survey* survey, Style style);

  std::size_t bytes() const;
  bool hasRunOut() const { return waiting_ == 0; }
  bool hasWon() const { return hasWon_; }
  void advance(Puzzle& puzzle, const Survey* survey);

 private:
  using Index = std::uint32_t;
  static constexpr Index nowhere = UINT32_MAX;

  struct Node {
    KeyTable::Id position = 0;
    Index parent = nowhere;
    Index nextInQueue = nowhere;
    std::uint16_t moves = 0;
    std::uint16_t leastInAll = 0;
    Direction move{};
  };

  void offer(Puzzle& puzzle, const Survey* survey, const Game& game, Node node);
  int rankOf(int moves, Estimate left, std::string_view headsOnly);
  Moves movesTo(Index index) const;

  Style style_;
  KeyTable positions_;
  Paged<std::uint16_t> fewestMoves_;  // by position
  Paged<Node> nodes_;
  std::vector<Index> queues_;  // by rank, the newest node first
  std::size_t lowestRank_ = 0;
  std::size_t waiting_ = 0;
  KeyTable spots_;  // positions without their bodies
  Paged<std::uint16_t> visits_;
  bool hasWon_ = false;
};

}  // namespace snake
