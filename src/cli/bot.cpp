#include "cli/bot.h"

#include "board/readout.h"
#include "cli/json.h"
#include "content/typed_word.h"
#include "formats/text.h"

namespace snake {
namespace {

// As the page's state(), during play.
Json stateOf(const Game& game, Seat seat) {
  const Board& board = game.board();
  Json state{{"phase", "playing"},
             {"end", nullptr},
             {"step", game.steps()},
             {"score", game.score(seat)},
             {"width", board.grid().width},
             {"height", board.grid().height},
             {"intervalMs", game.intervalMs()},
             {"heading", nameOf(game.heading(seat), directionNames)},
             {"body", cellsFromHead(board.snake(seat))},
             {"food", Json::array()},
             {"walls", board.walls()},
             {"rivals", Json::array()},
             {"pieces", Json::array()},
             {"assisted", true}};
  for (const Food& food : board.food()) state["food"].push_back(food.cell);
  for (const auto& [body, heading] : rivalsOn(board, seat))
    state["rivals"].push_back({{"body", body}, {"heading", nameOf(heading, directionNames)}});
  for (const auto& [kind, cell, mark, facing] : piecesOn(board)) {
    state["pieces"].push_back({{"kind", kind},
                               {"cell", cell},
                               {"mark", mark},
                               {"facing", nameOf(facing, directionNames)}});
  }
  return state;
}

std::expected<Direction, std::string> directionIn(const std::string& answer) {
  for (const Direction direction : allDirections) {
    if (tidied(answer) == nameOf(direction, directionNames)) return direction;
  }
  // As JSON, so that nothing in it can act on a terminal.
  const std::string quoted = Json(answer).dump(-1, ' ', true, Json::error_handler_t::replace);
  return std::unexpected("answered " + quoted + " instead of up, down, left or right");
}

}  // namespace

std::expected<Direction, std::string> Bot::choose(const Game& game, Seat seat) {
  const auto patience = program_ ? patience_ : patience_ + timeToStart;
  if (!program_) program_ = std::make_unique<Program>(command_);
  const auto answer = program_->ask(stateOf(game, seat).dump() + '\n', patience);
  const auto direction = answer ? directionIn(*answer) : std::unexpected(answer.error());
  if (direction) return *direction;
  program_.reset();
  return std::unexpected("at step " + std::to_string(game.steps()) + " it " + direction.error());
}

}  // namespace snake
