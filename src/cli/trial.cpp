#include "cli/trial.h"

#include "cli/trace.h"
#include "players/autopilot/autopilot.h"

namespace snake {

// With twists a game can go on for ever, so it is stopped once the snake has gone this many steps
// for each cell without being longer than ever before.
constexpr int stalledStepsPerCell = 100;

Trial playTrial(const Deal& deal, bool traces, Bot* bot) {
  using Clock = std::chrono::steady_clock;
  Game game = gameOf(deal);
  const Board& board = game.board();
  Autopilot autopilot;
  Trace trace(board);
  Trial trial;
  int longest = 0;
  int lastStep = 1;
  while (!game.isOver() && game.steps() < lastStep) {
    if (board.snake().length() > longest) {
      longest = board.snake().length();
      lastStep = game.steps() + stalledStepsPerCell * board.grid().cellCount();
    }
    const Clock::time_point start = Clock::now();
    const std::expected<Direction, std::string> direction =
        bot != nullptr ? bot->choose(game, 0)
                       : game.withSight([&](const Board& seen) { return autopilot.choose(seen); });
    if (!direction) {
      trial.forfeit = direction.error();
      game.giveUp();
      break;
    }
    trial.thinking += Clock::now() - start;
    trial.wasGuaranteed = trial.wasGuaranteed || autopilot.guaranteed();
    game.step(*direction);
    if (traces) trace.addStep(*direction, board);
  }
  trial.end = game.end();
  trial.moves = game.steps();
  trial.shareFilled = static_cast<double>(board.snake().length()) / board.capacity();
  if (traces) trial.trace = trace.jsonLine(board);
  return trial;
}

}  // namespace snake
