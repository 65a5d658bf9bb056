// Whether a drawing can be won, found out a little at a time.
#pragma once

#include <optional>
#include <vector>

#include "app/edit/verdict.h"
#include "players/tour/finder.h"
#include "replay/replay.h"
#include "replay/route.h"
#include "solver/solver.h"

namespace snake {

// Its members refer to each other, so it stays where it is made.
class Appraisal {
 public:
  // The route is tried first, since a small change seldom spoils the last solution.
  Appraisal(const Sketch& sketch, const Route& likelySolution);
  Appraisal(const Appraisal&) = delete;
  Appraisal& operator=(const Appraisal&) = delete;

  // A level can be known to be solvable while a shorter way is still sought.
  bool isThinking() const { return recheck_ || solver_ || finder_; }
  bool isSolving() const { return solver_.has_value(); }
  // A millisecond's work or so. It must be thinking.
  void work();

  Verdict verdict() const { return verdict_; }
  const Route& solution() const { return solution_; }
  // The tour, or the cells that the solution's head passes through.
  const std::vector<Point>& way() const { return way_; }
  const std::vector<Point>& trouble() const { return trouble_; }
  // Cells of the colour that has too many.
  const std::vector<Point>& surplus() const { return surplus_; }

 private:
  void beginLevel(const Route& likelySolution);
  void recheck();
  void solve();
  void adopt(const Run& run);
  void judge(const TourAnswer& answer);

  Drawing drawing_;  // none, if the sketch lacks its snake
  Lattice lattice_;
  std::optional<TourFinder> finder_;
  std::optional<Replay> recheck_;
  std::optional<Solver> solver_;

  Verdict verdict_ = Verdict::thinking;
  Route solution_;
  std::vector<Point> way_;
  std::vector<Point> trouble_;
  std::vector<Point> surplus_;
};

}  // namespace snake
