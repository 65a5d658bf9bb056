#include "cli/trace.h"

#include <nlohmann/json.hpp>

namespace snake {
namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(const std::vector<Point>& points) {
  Json pairs = Json::array();
  for (const Point point : points) pairs.push_back({point.x, point.y});
  return pairs;
}

}  // namespace

Trace::Trace(const Board& start) : grid_(start.grid()) {
  for (int index = 0; index < start.snake().length(); ++index)
    body_.push_back(start.snake().cell(index));
  addNewFood(start);
}

void Trace::addStep(Direction direction, const Board& after) {
  moves_ += "URDL"[static_cast<std::size_t>(direction)];
  addNewFood(after);
}

std::string Trace::jsonLine() const {
  const Json json{{"width", grid_.width},
                  {"height", grid_.height},
                  {"body", jsonOf(body_)},
                  {"food", jsonOf(food_)},
                  {"moves", moves_}};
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
