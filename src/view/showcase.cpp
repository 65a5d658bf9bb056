#include "view/showcase.h"

#include <algorithm>

namespace snake {
namespace {

int distanceToFood(const Board& board, Point cell) {
  int least = board.grid().cellCount();
  for (const Food& food : board.food())
    least = std::min(least, board.grid().distance(cell, food.cell));
  return least;
}

Direction greedyStep(const Board& board) {
  const Snake& snake = board.snake();
  return std::ranges::min(
      {snake.heading(), turned(snake.heading(), 1), turned(snake.heading(), -1)}, {},
      [&](Direction way) {
        if (!board.canStep(snake.head(), way)) return board.grid().cellCount() + 1;
        return distanceToFood(board, board.grid().next(snake.head(), way));
      });
}

// Whether the middle of the body passes through an edge or a portal.
bool isParted(const Snake& snake) {
  for (int index = 2; index + 2 < snake.length(); ++index) {
    if (snake.cell(index) + offsetOf(snake.segment(index).back) != snake.cell(index + 1))
      return true;
  }
  return false;
}

int interestOf(const Game& game, int wantedLength) {
  const Board& board = game.board();
  const Grid& grid = board.grid();
  const Point head = board.snake().head();
  const Move& last = game.progress().last;
  const auto upTo = [](int most, const auto& things) {
    return std::min(most, static_cast<int>(things.size()));
  };
  const bool isFoodHidden =
      std::ranges::any_of(board.food(), [&](const Food& food) { return game.isHidden(food.cell); });
  const bool twistActed = std::ranges::any_of(
      game.events(), [](const Event& event) { return event.kind != Event::Kind::scored; });

  const int action = (last.headMoved ? 0 : 20) + (isFoodHidden ? 20 : 0) + (twistActed ? 8 : 0) +
                     (isParted(board.snake()) ? 12 : 0) + 10 * upTo(2, board.pieces()) +
                     6 * upTo(4, board.walls());
  const int offCentre =
      Grid{grid.width, grid.height}.distance(head, {grid.width / 2, grid.height / 2});
  return action - offCentre - std::abs(distanceToFood(board, head) - 3) -
         2 * std::abs(board.snake().length() - wantedLength);
}

// One loop through every cell of a board of even height.
Direction alongTheCoil(const Board& board) {
  const auto [x, y] = board.snake().head();
  const Grid& grid = board.grid();
  if (x == 0) return y == 0 ? Direction::right : Direction::up;
  if (y % 2 == 0) return x == grid.width - 1 ? Direction::down : Direction::right;
  return x == 1 && y != grid.height - 1 ? Direction::down : Direction::left;
}

}  // namespace

Game liveliestMoment(const Settings& settings) {
  constexpr std::uint32_t games = 12;
  const int wantedLength = 3 + (settings.width + settings.height) / 3;
  Game best = gameOf({settings});
  int mostInterest = -1000;
  const auto consider = [&](const Game& game) {
    const int interest = interestOf(game, wantedLength);
    if (game.isOver() || interest <= mostInterest) return;
    best = game;
    mostInterest = interest;
  };
  for (std::uint32_t seed = 1; seed <= games; ++seed) {
    Game game = gameOf({settings, seed});
    while (!game.isOver() && game.steps() < 40 * wantedLength &&
           game.board().snake().length() < wantedLength + 3) {
      // A twist may make something of a step that would otherwise be fatal.
      if (settings.twists != 0 &&
          !game.board().canStep(game.board().snake().head(), game.heading())) {
        Game reckless = game;
        reckless.step(game.heading());
        consider(reckless);
      }
      game.step(greedyStep(game.board()));
      consider(game);
    }
  }
  return best;
}

Game coiledAfter(int foodEaten) {
  int side = sideRange.lowest;
  while (side * side < foodEaten + 8) side += 2;
  Game game = gameOf({{.width = side, .height = side, .start = Start::corner}});
  while (game.world().foodEaten < foodEaten) game.step(alongTheCoil(game.board()));
  return game;
}

Game portrait() {
  using enum Direction;
  const Level level{.grid = {4, 4},
                    .snakes = {{.head = {0, 3}, .heading = left, .length = 4}},
                    .food = {{0, 2}, {0, 1}, {0, 0}, {1, 0}, {3, 1}}};
  Game game(level, {.food = 0}, 0);
  for (const Direction way : {up, up, up, right}) game.step(way);
  return game;
}

}  // namespace snake
