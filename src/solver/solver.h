// Finds the moves that finish a level, from any point in it. docs/journey.md has the method.
#pragma once

#include <cstdint>
#include <optional>

#include "solver/puzzle.h"
#include "solver/search.h"
#include "solver/survey.h"

namespace snake {

// A unit is the work of trying every move from one position on a small board. The same question
// always takes the same effort and gets the same answer, however the work is sliced.
using Effort = std::int64_t;

// For one call of work() between frames.
inline constexpr Effort solverSlice = 400;

// A page never gives memory back.
inline constexpr std::size_t mostSolverBytesInAPage = std::size_t{12} << 20;

struct SolverOptions {
  bool wantsLeast = true;  // or any solution, soon
  bool wantsGolden = false;
  Effort mostEffort = 2'000'000;
  std::size_t mostBytes = std::size_t{48} << 20;
};

struct Solution {
  enum class Verdict : std::uint8_t {
    unsure,
    impossible,
    solved,
    least,  // solved, and no shorter solution exists
  };

  Verdict verdict = Verdict::unsure;
  Moves moves{};

  bool isSolved() const { return verdict == Verdict::solved || verdict == Verdict::least; }
};

class Solver {
 public:
  // Of a game that deals its own food it is always unsure.
  explicit Solver(const Game& game, const SolverOptions& options = {});

  // Spends about that much more effort.
  void work(Effort effort);
  bool isDone() const { return isDone_; }
  // The best that is known so far.
  Solution solution() const;

  Effort effortSpent() const { return spent_; }
  std::size_t bytes() const;

 private:
  void advance();
  void beginStage();
  void endStage();
  void finish(bool isProved);
  const Survey* completeSurvey() const;

  SolverOptions options_;
  Puzzle puzzle_;
  Effort effortAPosition_;
  Effort spent_ = 0;
  std::size_t stage_ = 0;
  std::optional<Effort> stageEnd_;  // none between stages
  std::optional<Survey> survey_;
  std::optional<Search> search_;
  bool isDone_ = false;
  bool isProved_ = false;
};

// All in one go.
Solution solve(const Game& game, const SolverOptions& options = {});

}  // namespace snake
