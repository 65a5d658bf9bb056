// An arrow on the floor turns the snake its way, and cannot be entered against it.
#pragma once

#include <string_view>

#include "rules/twists/fair_places.h"
#include "rules/twists/twist.h"

namespace snake {

struct Arrows : Twist {
  static constexpr std::string_view name = "arrows";
  static constexpr int id = 10;
  static constexpr PieceKind arrow{
      .name = "arrow", .entry = Entry::notFront, .isFlat = true, .steers = true, .obstructs = true};
  static constexpr int lifeInMeals = 3;

  static bool isNeededBy(const Level& level) { return level.count(arrow) > 0; }

  static void onPiece(World& world, Seat seat) {
    const Snake& snake = world.board.snake(seat);
    const Piece* met = world.board.pieceAt(snake.head(), arrow);
    if (met == nullptr) return;
    world.seats[seat].last.redirected = met->facing != snake.heading();
    world.board.face(met->facing, seat);
    world.note(name, snake.head());
  }

  static void afterStep(World& world) {
    if (!world.rules.deals()) return;
    Board& board = world.board;
    const auto isSpent = [&](const Piece& piece) {
      return piece.kind == &arrow &&
             (mealsLeft(world, piece) <= 0 || pointsAtObstacle(board, piece));
    };
    for (std::size_t index = board.pieces().size(); index-- > 0;) {
      if (isSpent(board.pieces()[index])) board.takePiece(board.pieces()[index].cell, arrow);
    }
    if (world.someoneAte() && !isCrowded(board)) lay(world);
  }

  static void giveWay(Board& board) { board.takeAll(arrow); }

  // In free play, where its mark is the meal that left it.
  static int mealsLeft(const World& world, const Piece& piece) {
    return piece.mark + lifeInMeals - world.foodEaten;
  }

 private:
  // A crate may have been pushed in front of it.
  static bool pointsAtObstacle(const Board& board, const Piece& piece) {
    return !board.canStep(piece.cell, piece.facing) &&
           board.at(board.grid().next(piece.cell, piece.facing)) != Tile::snake;
  }

  // Near the newest food, where it is most likely to matter.
  static void lay(World& world) {
    Board& board = world.board;
    Random random(world.seed, 'a', world.foodEaten);
    const Point centre = board.food().empty() ? board.snake().head() : board.food().back().cell;
    if (const auto cell = findFairPlaceNear(board, random, centre, 2))
      board.addPiece({&arrow, *cell, world.foodEaten, turned(Direction::up, random.below(4))});
  }
};

}  // namespace snake
