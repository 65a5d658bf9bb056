#include "solver/solver.h"

#include <algorithm>
#include <array>

namespace snake {
namespace {

struct Stage {
  std::optional<Search::Style> style;  // none for the survey
  int percentOfEffort;                 // at most
};

// The first two settle easy levels at once, and leave a length to beat that keeps the survey small.
constexpr std::array stages{Stage{Search::Style::hasty, 2},    Stage{Search::Style::careful, 2},
                            Stage{std::nullopt, 45},           Stage{Search::Style::hasty, 40},
                            Stage{Search::Style::careful, 10}, Stage{Search::Style::thorough, 100}};

// A position is copied for every move, so a large or crowded board costs more.
Effort effortAPositionOf(const Board& board) {
  const auto things = std::ssize(board.food()) + std::ssize(board.pieces());
  return 1 + (board.grid().cellCount() + 2 * std::ssize(board.walls())) / 1000 +
         (8 * things + board.snake().length()) / 100;
}

}  // namespace

Solver::Solver(const Game& game, const SolverOptions& options)
    : options_(options),
      puzzle_{game, options.wantsGolden},
      effortAPosition_(effortAPositionOf(game.board())) {
  if (game.isOver()) {
    if (puzzle_.isSolved(game)) puzzle_.best.emplace();
    finish(true);
  } else if (game.rules().deals()) {
    finish(false);
  }
}

void Solver::work(Effort effort) {
  const Effort before = spent_;
  while (!isDone_ && spent_ - before < effort) advance();
}

Solution Solver::solution() const {
  using enum Solution::Verdict;
  if (!puzzle_.best) return {isProved_ ? impossible : unsure};
  return {isProved_ ? least : solved, *puzzle_.best};
}

std::size_t Solver::bytes() const {
  return puzzle_.positions.bytes() + puzzle_.errands.bytes() + (survey_ ? survey_->bytes() : 0) +
         (search_ ? search_->bytes() : 0);
}

void Solver::advance() {
  if (!stageEnd_) {
    beginStage();
    return;
  }
  const bool hasMeans = spent_ < *stageEnd_ && bytes() < options_.mostBytes;
  if (search_ && search_->hasRunOut()) {
    finish(true);
  } else if (hasMeans && search_ && !search_->hasWon()) {
    spent_ += effortAPosition_;
    search_->advance(puzzle_, completeSurvey());
  } else if (hasMeans && survey_ && !survey_->isComplete()) {
    spent_ += effortAPosition_;
    survey_->advance(puzzle_);
  } else {
    endStage();
  }
}

void Solver::beginStage() {
  if (puzzle_.errands.prepareOne(puzzle_.start)) {
    constexpr int cellsMappedForAUnit = 25;
    spent_ += 1 + puzzle_.start.board().grid().cellCount() / cellsMappedForAUnit;
    return;
  }
  const auto [style, percent] = stages[stage_];
  stageEnd_ = std::min(options_.mostEffort, spent_ + options_.mostEffort / 100 * percent);
  const bool isOfNoUse =
      style ? style == Search::Style::hasty && puzzle_.best : bodyCanHelp(puzzle_.start);
  if (isOfNoUse) {
    endStage();
  } else if (style) {
    search_.emplace(puzzle_, completeSurvey(), *style);
  } else {
    survey_.emplace(puzzle_);
  }
}

void Solver::endStage() {
  stageEnd_.reset();
  search_.reset();
  if (completeSurvey() == nullptr) survey_.reset();
  if (++stage_ == stages.size() || (puzzle_.best && !options_.wantsLeast)) finish(false);
}

void Solver::finish(bool isProved) {
  isDone_ = true;
  isProved_ = isProved;
  search_.reset();
  survey_.reset();
}

const Survey* Solver::completeSurvey() const {
  return survey_ && survey_->isComplete() ? &*survey_ : nullptr;
}

Solution solve(const Game& game, const SolverOptions& options) {
  Solver solver(game, options);
  while (!solver.isDone()) solver.work(solverSlice);
  return solver.solution();
}

}  // namespace snake
