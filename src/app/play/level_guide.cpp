#include "app/play/level_guide.h"

#include <algorithm>

namespace snake {

void LevelGuide::solveFrom(const Game& game) {
  moves_.clear();
  cells_.clear();
  solver_.reset();
  if (!game.isOver() && !isStuck_)
    solver_.emplace(game, SolverOptions{.wantsLeast = false, .mostBytes = mostSolverBytesInAPage});
}

void LevelGuide::follow(const Game& game) {
  if (moves_.empty() || moves_.front() != game.progress().last.tried) {
    solveFrom(game);
    return;
  }
  moves_.erase(moves_.begin());
  trace(game);
}

void LevelGuide::work(const Game& game, Host& host) {
  if (!solver_) return;
  do {
    solver_->work(solverSlice);
  } while (!solver_->isDone() && host.hasTimeLeft());
  if (!solver_->isDone()) return;
  Solution solution = solver_->solution();
  solver_.reset();
  isStuck_ = solution.verdict == Solution::Verdict::impossible;
  moves_ = std::move(solution.moves);
  trace(game);
}

void LevelGuide::trace(Game game) {
  constexpr std::size_t mostCells = 10;
  cells_.clear();
  for (const Direction move : moves_) {
    game.step(move);
    const Point head = game.board().snake().head();
    if (cells_.size() == mostCells || std::ranges::count(cells_, head) > 0) return;
    cells_.push_back(head);
  }
}

}  // namespace snake
