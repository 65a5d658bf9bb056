#include "view/showcase.h"

#include <algorithm>

#include "players/forager/forager.h"

namespace snake {
namespace {

int distanceToFood(const Board& board, Point cell) {
  int least = board.grid().cellCount();
  for (const Food& food : board.food())
    least = std::min(least, board.grid().distance(cell, food.cell));
  return least;
}

// Every so often it takes a turn if that is no worse, which makes for a more winding snake.
Direction greedyStep(const Game& game) {
  const Board& board = game.board();
  if (Forager::isNeededOn(board)) return Forager().choose(board);
  const Snake& snake = board.snake();
  const int stride = board.grid().width / 6 + 1;
  const int first = game.steps() % stride == 0 ? 1 : 0;
  return std::ranges::min({turned(snake.heading(), first), turned(snake.heading(), -1),
                           turned(snake.heading(), 1 - first)},
                          {}, [&](Direction way) {
                            if (!board.canStep(snake.head(), way))
                              return board.grid().cellCount() + 1;
                            return distanceToFood(board, board.grid().next(snake.head(), way));
                          });
}

// Whether the body passes through an edge or a portal just once, well away from its ends.
bool isParted(const Snake& snake) {
  int partings = 0;
  for (int index = 0; index + 1 < snake.length(); ++index) {
    if (snake.cell(index) + offsetOf(snake.segment(index).back) == snake.cell(index + 1)) continue;
    partings += index >= 2 && index + 2 < snake.length() ? 1 : 2;
  }
  return partings == 1;
}

int bendsOf(const Snake& snake) {
  int bends = 0;
  for (int index = 1; index + 1 < snake.length(); ++index) {
    if (snake.segment(index).front != opposite(snake.segment(index).back)) ++bends;
  }
  return bends;
}

// Things that touch each other or the frame are hard to make out.
int clutterOf(const Board& board) {
  const Grid& grid = board.grid();
  const auto atEdge = [&](Point cell) {
    return cell.x % (grid.width - 1) == 0 || cell.y % (grid.height - 1) == 0 ? 1 : 0;
  };
  const auto neighbours = [&](Point cell) {
    return static_cast<int>(std::ranges::count_if(
        allDirections, [&](Direction way) { return !board.isFree(grid.next(cell, way)); }));
  };
  int clutter = 0;
  for (Seat seat = 0; seat < board.seats(); ++seat)
    clutter += 3 * neighbours(board.snake(seat).head());
  for (const Food& food : board.food()) clutter += 4 * neighbours(food.cell);
  for (const Piece& piece : board.pieces()) clutter += 4 * neighbours(piece.cell);
  for (int index = 0; index < board.snake().length(); ++index)
    clutter += atEdge(board.snake().cell(index));
  return clutter;
}

int percentHidden(const Game& game) {
  const Grid& grid = game.board().grid();
  if (game.rules().twists == 0) return 0;
  int hidden = 0;
  for (int index = 0; index < grid.cellCount(); ++index)
    hidden += game.isHidden(grid.cellAt(index)) ? 1 : 0;
  return 100 * hidden / grid.cellCount();
}

int interestOf(const Game& game, int wantedLength) {
  const Board& board = game.board();
  const Grid& grid = board.grid();
  const Point head = board.snake().head();
  const Move& last = game.progress().last;
  const auto upTo = [](int most, const auto& things) {
    return std::min(most, static_cast<int>(things.size()));
  };
  const bool isHeldByWall = !last.headMoved && board.at(grid.next(head, last.tried)) == Tile::wall;
  const bool twistActed = std::ranges::any_of(
      game.events(), [](const Event& event) { return event.kind != Event::Kind::scored; });
  const bool isPieceShut = std::ranges::any_of(
      board.pieces(), [](const Piece& piece) { return piece.kind->entry == Entry::noSide; });

  const int action = (isPieceShut ? 24 : 0) + (isHeldByWall ? 40 : 0) +
                     std::min(65, percentHidden(game)) + (twistActed ? 14 : 0) +
                     (isParted(board.snake()) ? 30 : 0) + 24 * upTo(2, board.pieces()) +
                     8 * upTo(4, board.walls());
  const int offCentre =
      Grid{grid.width, grid.height}.distance(head, {grid.width / 2, grid.height / 2});
  return action + 2 * std::min(4, bendsOf(board.snake())) - clutterOf(board) - 2 * offCentre -
         std::abs(distanceToFood(board, head) - 3) -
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
  constexpr std::uint32_t games = 20;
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
      game.step(greedyStep(game));
      consider(game);
    }
  }
  return best;
}

Game coiledAfter(int foodEaten) {
  int side = sideRange.lowest;
  while (side * side < foodEaten + 5) side += 2;
  Game game = gameOf({{.width = side, .height = side, .start = Start::corner}});
  while (game.world().foodEaten < foodEaten) game.step(alongTheCoil(game.board()));
  return game;
}

Game portrait() {
  using enum Direction;
  const Level level{.grid = {8, 8},
                    .snakes = {{.head = {3, 3}, .heading = right, .length = 3}},
                    .food = {{3, 2}, {2, 2}, {1, 2}, {1, 1}, {2, 1}, {3, 1}, {6, 6}}};
  Game game(level, {.food = 0}, 0);
  for (const Direction way : {up, left, left, up, right, right}) game.step(way);
  return game;
}

}  // namespace snake
