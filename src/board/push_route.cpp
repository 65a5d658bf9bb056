#include "board/push_route.h"

#include <queue>
#include <utility>
#include <vector>

namespace snake {
namespace {

// The piece is in the cell, and the head is behind it, ready to push it that way.
struct Stance {
  Point cell;
  Direction way;
  Direction firstWay;
};

}  // namespace

std::optional<Direction> firstPushHome(const Board& board, Point pushed) {
  const Grid& grid = board.grid();
  const auto isOpen = [&](Point cell) {
    return cell == pushed ||
           (board.at(cell) != Tile::wall && !board.has(cell, &PieceKind::obstructs));
  };
  std::queue<Stance> stances;
  std::vector<bool> isSeen(allDirections.size() * static_cast<std::size_t>(grid.cellCount()));
  const auto reach = [&](const Stance& stance) {
    const std::size_t index =
        allDirections.size() * static_cast<std::size_t>(grid.indexOf(stance.cell)) +
        std::to_underlying(stance.way);
    if (!isSeen[index]) stances.push(stance);
    isSeen[index] = true;
  };

  for (const Direction way : allDirections) {
    if (isOpen(grid.next(pushed, opposite(way)))) reach({pushed, way, way});
  }
  for (; !stances.empty(); stances.pop()) {
    const auto [cell, way, firstWay] = stances.front();
    if (const Point landing = grid.next(cell, way); isOpen(landing)) {
      if (board.has(landing, &PieceKind::receives)) return firstWay;
      reach({landing, way, firstWay});
    }
    for (const Direction newWay : {turned(way, 1), turned(way, -1)}) {
      const Point side = grid.next(cell, opposite(newWay));
      if (isOpen(side) && isOpen(grid.next(side, opposite(way)))) reach({cell, newWay, firstWay});
    }
  }
  return std::nullopt;
}

}  // namespace snake
