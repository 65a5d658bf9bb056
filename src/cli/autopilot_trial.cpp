#include "cli/autopilot_trial.h"

#include <vector>

#include "players/autopilot/autopilot.h"
#include "rules/game.h"

namespace snake {
namespace {

// With twists a game can go on for ever, so it is stopped once the snake has gone this many steps
// for each cell without being longer than ever before.
constexpr int stalledStepsPerCell = 100;

std::string jsonOf(const std::vector<Point>& points) {
  std::string json = "[";
  for (const Point point : points) {
    if (json.size() > 1) json += ',';
    json += '[' + std::to_string(point.x) + ',' + std::to_string(point.y) + ']';
  }
  return json + ']';
}

class Tracer {
 public:
  explicit Tracer(const Board& board) : grid_(board.grid()) {
    for (int index = 0; index < board.snake().length(); ++index) {
      body_.push_back(board.snake().cell(index));
    }
    noteFood(board);
  }

  void noteStep(Direction direction, const Board& board) {
    moves_ += "URDL"[static_cast<std::size_t>(direction)];
    noteFood(board);
  }

  std::string json() const {
    return R"({"width":)" + std::to_string(grid_.width) + R"(,"height":)" +
           std::to_string(grid_.height) + R"(,"body":)" + jsonOf(body_) + R"(,"food":)" +
           jsonOf(food_) + R"(,"moves":")" + moves_ + "\"}\n";
  }

 private:
  void noteFood(const Board& board) {
    const std::size_t known = food_.size();
    for (const Food& food : board.food()) {
      const auto number = static_cast<std::size_t>(food.number);
      if (number < known) continue;
      if (number >= food_.size()) food_.resize(number + 1);
      food_[number] = food.cell;
    }
  }

  Grid grid_;
  std::vector<Point> body_;
  std::vector<Point> food_;
  std::string moves_;
};

}  // namespace

Trial playTrial(const Settings& settings, std::uint32_t seed, bool traces) {
  using Clock = std::chrono::steady_clock;
  Game game = gameOf({settings, seed});
  const Board& board = game.board();
  Autopilot autopilot;
  Tracer tracer(board);
  Trial trial;
  int longest = 0;
  int lastStep = 1;
  while (!game.isOver() && game.steps() < lastStep) {
    if (board.snake().length() > longest) {
      longest = board.snake().length();
      lastStep = game.steps() + stalledStepsPerCell * board.grid().cellCount();
    }
    const Clock::time_point start = Clock::now();
    const Direction direction =
        game.withSight([&](const Board& seen) { return autopilot.choose(seen); });
    trial.thinking += Clock::now() - start;
    trial.wasGuaranteed = trial.wasGuaranteed || autopilot.guaranteed();
    game.step(direction);
    if (traces) tracer.noteStep(direction, board);
  }
  trial.end = game.end();
  trial.moves = game.steps();
  trial.shareFilled = static_cast<double>(board.snake().length()) / board.capacity();
  if (traces) trial.trace = tracer.json();
  return trial;
}

}  // namespace snake
