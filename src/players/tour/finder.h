// Whether a board has a tour. docs/levels.md explains how it is decided.
#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <vector>

#include "players/tour/search.h"

namespace snake {

struct NoTour {
  enum class Reason : std::uint8_t {
    tooSmall,    // the floor has under three cells
    split,       // these cells are cut off from the rest
    deadEnd,     // this cell has only one neighbour
    bottleneck,  // this cell is the only way between two parts
    colours,     // one colour of the chessboard has too many cells
    crowded,     // these cells have too few neighbours between them
    exhausted,   // every way of linking the cells leaves separate loops
    unknown,     // the effort ran out, and there may yet be a tour
  };

  Reason reason;
  std::vector<Cell> cells{};
};

// Effort is the number of cells looked over, so the answer is the same on every machine.
inline constexpr int usualTourEffort = 4'000'000;

using TourAnswer = std::expected<Tour, NoTour>;

// It works a little at a time, so that a hard board never holds up a frame.
class TourFinder {
 public:
  // The lattice must outlive it. Most boards are answered at once.
  explicit TourFinder(const Lattice& lattice, int effort = usualTourEffort);

  // About one look over the board. There must be no answer yet.
  void work();
  std::optional<TourAnswer>& answer() { return answer_; }

 private:
  // The kinds of tour that are still possible: with no spare, or one pair of twins or another.
  using Forms = std::vector<std::optional<Twins>>;

  std::optional<TourAnswer> prepare(const Lattice& lattice);
  void takeUpNextForm();

  std::optional<Loops> start_;
  std::optional<tour::Search> search_;
  Forms forms_;  // of this round, the next one last
  Forms undecided_;
  int triesAForm_ = 24;
  int triesLeftForForm_ = 0;
  int triesLeft_ = 0;
  std::optional<TourAnswer> answer_;
};

// All in one go.
TourAnswer findTour(const Lattice& lattice, int effort = usualTourEffort);

}  // namespace snake
