#include "cli/trace.h"

#include "board/readout.h"
#include "cli/json.h"

namespace snake {

Trace::Trace(const Board& start) : body_(cellsFromHead(start.snake())) { addNewFood(start); }

void Trace::addStep(Direction direction, const Board& after) {
  moves_.push_back(direction);
  addNewFood(after);
}

std::string Trace::jsonLine(const Board& last) const {
  const Json json{{"width", last.grid().width},
                  {"height", last.grid().height},
                  {"body", body_},
                  {"food", food_},
                  {"moves", spelt(moves_)},
                  {"walls", last.walls()}};
  return json.dump() + '\n';
}

void Trace::addNewFood(const Board& board) {
  const std::size_t known = food_.size();
  for (const Food& food : board.food()) {
    const auto number = static_cast<std::size_t>(food.number);
    if (number < known) continue;
    if (number >= food_.size()) food_.resize(number + 1);
    food_[number] = food.cell;
  }
}

}  // namespace snake
