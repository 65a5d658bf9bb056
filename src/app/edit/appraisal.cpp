#include "app/edit/appraisal.h"

#include <algorithm>
#include <utility>

#include "board/regions.h"

namespace snake {
namespace {

static_assert(std::to_underlying(Verdict::tourUnknown) ==
              std::to_underlying(NoTour::Reason::unknown));

// What the level needs that walls keep from every snake.
std::vector<Point> outOfReach(const Sketch& sketch, const Level& level, const Lattice& lattice) {
  std::vector<Point> cells;
  for (const std::vector<Cell>& region : regionsOf(lattice)) {
    const bool hasSnake = std::ranges::any_of(level.snakes, [&](const Pose& pose) {
      return std::ranges::count(region, lattice.cellAt(pose.head)) > 0;
    });
    if (hasSnake) continue;
    for (const Point cell : lattice.pointsOf(region)) {
      const char each = sketch.at(cell);
      if (each == letter::food || each == letter::burrow || letter::shells.contains(each))
        cells.push_back(cell);
    }
  }
  return cells;
}

std::vector<Point> ofCommonerColour(std::vector<Point> cells) {
  const auto isDark = [](Point cell) { return (cell.x + cell.y) % 2 != 0; };
  const bool isDarkCommoner = 2 * std::ranges::count_if(cells, isDark) > std::ssize(cells);
  std::erase_if(cells, [&](Point cell) { return isDark(cell) != isDarkCommoner; });
  return cells;
}

}  // namespace

Appraisal::Appraisal(const Sketch& sketch, const Route& likelySolution)
    : drawing_(flawIn(sketch) ? Drawing() : Drawing(sketch)),
      lattice_(sketch.grid, drawing_ ? drawing_.level().walls : std::span<const Point>()) {
  if (!drawing_) {
    verdict_ = Verdict::needsSnake;
  } else if (drawing_.isLevel()) {
    beginLevel(likelySolution);
  } else {
    finder_.emplace(lattice_);
  }
}

void Appraisal::beginLevel(const Route& likelySolution) {
  const Level& level = drawing_.level();
  Run run = runAlong(likelySolution, drawing_);
  if (run.deal.settings.goal == 0 && !level.burrow) {
    verdict_ = Verdict::needsFood;
    return;
  }
  trouble_ = outOfReach(drawing_.sketch(), level, lattice_);
  if (trouble_.empty()) {
    recheck_.emplace(std::move(run));
  } else {
    verdict_ = Verdict::outOfReach;
  }
}

void Appraisal::work() {
  if (!finder_) {
    recheck_ ? recheck() : solve();
    return;
  }
  if (!finder_->answer()) finder_->work();
  if (const std::optional<TourAnswer>& answer = finder_->answer()) {
    judge(*answer);
    finder_.reset();
  }
}

void Appraisal::recheck() {
  constexpr int stepsInASlice = 1000;
  Replay& replay = recheck_.value();
  const Replay::Check check = replay.check(stepsInASlice);
  if (check == Replay::Check::unfinished) return;
  if (check == Replay::Check::legal && replay.game().end() == End::won) adopt(replay.run());
  solver_.emplace(gameOf(replay.run().deal), SolverOptions{.mostBytes = mostSolverBytesInAPage});
  recheck_.reset();
}

void Appraisal::solve() {
  Solver& solver = solver_.value();
  solver.work(solverSlice);
  const Solution found = solver.solution();
  if (Route{static_cast<int>(found.moves.size())}.beats(solution_)) {
    Run run = runAlong({}, drawing_);
    Game game = gameOf(run.deal);
    for (const Direction move : found.moves) run.play(game, move);
    adopt(run);
  }
  if (!solver.isDone()) return;
  solver_.reset();
  if (found.verdict == Solution::Verdict::least) verdict_ = Verdict::least;
  if (!solution_)
    verdict_ =
        found.verdict == Solution::Verdict::impossible ? Verdict::impossible : Verdict::unsure;
}

void Appraisal::adopt(const Run& run) {
  constexpr std::size_t mostCellsShown = 10'000;
  solution_ = routeOf(run);
  verdict_ = Verdict::solvable;
  way_.clear();
  for (Playback position(run); way_.size() < mostCellsShown; position.step(run)) {
    way_.push_back(position.game().board().snake().head());
    if (position.isAtEnd(run)) break;
  }
}

void Appraisal::judge(const TourAnswer& answer) {
  if (answer) {
    verdict_ = Verdict::fillable;
    way_ = lattice_.pointsOf(answer->cells);
    way_.push_back(way_.front());
    return;
  }
  const auto& [reason, cells] = answer.error();
  verdict_ = static_cast<Verdict>(reason);
  if (reason == NoTour::Reason::colours)
    surplus_ = ofCommonerColour(lattice_.pointsOf(lattice_.floor()));
  // The cells that are named are those cut off from the first, which may be most of the board.
  trouble_ = reason == NoTour::Reason::split ? pocketsOf(lattice_) : lattice_.pointsOf(cells);
}

}  // namespace snake
