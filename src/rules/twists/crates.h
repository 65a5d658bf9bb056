// The head pushes a crate along, and on a plate it becomes food.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "board/push_route.h"
#include "rules/twists/fair_places.h"
#include "rules/twists/twist.h"

namespace snake {

class Crates : public Twist {
 public:
  static constexpr std::string_view name = "crates";
  static constexpr int id = 7;
  static constexpr PieceKind crate{.name = "crate", .isPushed = true, .obstructs = true};
  static constexpr PieceKind plate{
      .name = "plate", .isFlat = true, .receives = true, .needsRoom = true};

  static bool isNeededBy(const Level& level) { return level.count(crate) + level.count(plate) > 0; }
  static int changeToGoal(const Level& level) {
    return std::min(level.count(crate), level.count(plate));
  }

  static void onPiece(World& world, Seat seat) {
    Board& board = world.board;
    const Snake& snake = board.snake(seat);
    if (board.pieceAt(snake.head(), crate) == nullptr) return;
    board.takePiece(snake.head(), crate);
    const Point landing = board.grid().next(snake.head(), snake.heading());
    if (board.pieceAt(landing, plate) != nullptr) {
      board.takePiece(landing, plate);
      world.serveFoodAt(landing);
    } else {
      board.addPiece({&crate, landing});
    }
    world.events.push_back({.kind = Event::Kind::slid,
                            .cell = landing,
                            .twist = name,
                            .offset = offsetOf(snake.heading())});
  }

  bool servesFood(World& world) {
    const Board& board = world.board;
    if (isCrowded(board)) return false;
    while (std::ssize(board.food()) + board.count(crate) < world.rules.food &&
           board.freeCount() > 0) {
      if (!deal(world)) world.serveFood();
    }
    return true;
  }

  // A stuck crate leaves with a plate, and another pair is served in their place.
  static void afterStep(World& world) {
    const auto hasMetPiece = [](const Progress& each) { return each.last.metPiece; };
    // Only a push, or something laid at a meal, can have shut one in.
    const bool hasChanged =
        world.steps - world.latestMealStep <= 1 || std::ranges::any_of(world.seats, hasMetPiece);
    if (!world.rules.deals() || !hasChanged) return;
    Board& board = world.board;
    const std::vector<Piece> pieces = board.pieces();
    for (const Piece& piece : pieces) {
      if (piece.kind != &crate || firstPushHome(board, piece.cell)) continue;
      board.takePiece(piece.cell, crate);
      board.takePiece(std::ranges::find(board.pieces(), &plate, &Piece::kind)->cell, plate);
      world.note(name, piece.cell);
    }
  }

  static void giveWay(Board& board) {
    board.takeAll(crate);
    board.takeAll(plate);
  }

 private:
  bool deal(World& world) {
    constexpr int plateReach = 3;
    Board& board = world.board;
    Random random(world.seed, 'c', deals_++);
    const std::optional<Point> start = findFairPlace(board, random);
    if (!start) return false;
    board.addPiece({&crate, *start});
    if (const auto home = findFairPlaceNear(board, random, *start, plateReach)) {
      board.addPiece({&plate, *home});
      if (firstPushHome(board, *start)) return true;
      board.takePiece(*home, plate);
    }
    board.takePiece(*start, crate);
    return false;
  }

  int deals_ = 0;
};

}  // namespace snake
