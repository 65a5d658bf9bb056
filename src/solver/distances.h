// How far cells are from each other when nothing but the walls is in the way.
#pragma once

#include <vector>

#include "board/board.h"
#include "board/step_counts.h"

namespace snake {

// Further than any level's solution, and safe to add up.
inline constexpr int unreachable = 60'000;

// No distance is ever too long. Too short is allowed, and is the answer for a cell that was never
// mapped.
class Distances {
 public:
  explicit Distances(const Grid& grid);

  std::size_t bytes() const { return bytes_; }

  void mapWalksTo(const Board& board, Point target);
  // For a piece that needs room behind it for a head.
  void mapPushesTo(const Board& board, Point target);

  int walk(Point from, Point to) const { return lookUp(walks_, from, to); }
  int push(Point from, Point to) const { return lookUp(pushes_, from, to); }

 private:
  StepCounts mapTo(const Board& board, Point target, bool isPushed);

  int lookUp(const std::vector<StepCounts>& maps, Point from, Point to) const {
    const StepCounts& map = maps[indexOf(to)];
    return map.empty() ? grid_.distance(from, to) : map[indexOf(from)];
  }
  std::size_t indexOf(Point cell) const { return static_cast<std::size_t>(grid_.indexOf(cell)); }

  Grid grid_;
  std::vector<StepCounts> walks_;  // by target
  std::vector<StepCounts> pushes_;
  std::size_t bytes_ = 0;
};

}  // namespace snake
