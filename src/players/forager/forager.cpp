#include "players/forager/forager.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "board/push_route.h"

namespace snake {
namespace {

struct Push {
  Point cell;
  Direction way;

  bool operator==(const Push&) const = default;
};

// Where the heads would be after some steps. Without a mirror, the twin is the head itself.
struct Stop {
  Point head;
  Point twin;
  Direction heading;
  int steps = 0;
  std::size_t previous = 0;
};

struct Prospect {
  int room = 0;  // in cells, counted only until there is enough
  std::vector<Point> route{};
};

class Scout {
 public:
  explicit Scout(const Board& board)
      : board_(board),
        hasTwin_(board.outlook() == Outlook::mirrored),
        enoughRoom_(board.coverage() / static_cast<int>(board.seats()) + 3),
        leftOnStep_(static_cast<std::size_t>(board.grid().cellCount())) {
    for (Seat seat = 0; seat < board.seats(); ++seat) {
      const Snake& snake = board.snake(seat);
      for (int index = 0; index < snake.length(); ++index)
        leftOnStep_[indexOf(snake.cell(index))] = snake.length() - index;
    }
    for (const Piece& piece : board.pieces()) {
      if (!piece.kind->isPushed) continue;
      if (const auto way = firstPushHome(board, piece.cell)) pushes_.push_back({piece.cell, *way});
    }
  }

  Stop start() const {
    return {board_.snake().head(), board_.snake(hasTwin_ ? 1 : 0).head(), board_.snake().heading()};
  }

  std::optional<Stop> after(const Stop& stop, Direction way) const {
    const Direction twinWay = hasTwin_ ? reflected(way) : way;
    if (!willBeOpen(stop.head, way, stop.steps) || !willBeOpen(stop.twin, twinWay, stop.steps))
      return std::nullopt;
    Stop next{board_.grid().next(stop.head, way), board_.grid().next(stop.twin, twinWay), way};
    next.steps = stop.steps + 1;
    const bool meet = hasTwin_ && (next.head == next.twin || next.head == stop.twin);
    return meet ? std::nullopt : std::optional(next);
  }

  bool spoilsCrate(const Stop& stop) const {
    return board_.has(stop.head, &PieceKind::isPushed) && !isUseful(stop);
  }

  // Breadth first, while the tails draw back.
  Prospect lookFrom(const Stop& first) const {
    Prospect prospect;
    std::vector<Stop> stops{first};
    std::vector<bool> isSeen(static_cast<std::size_t>(board_.grid().cellCount()));
    isSeen[indexOf(first.head)] = true;
    for (std::size_t index = 0; index < stops.size(); ++index) {
      const Stop stop = stops[index];
      if (prospect.route.empty() && isUseful(stop)) prospect.route = routeTo(stops, index);
      // Behind a tail there is always more room.
      const bool isAtTail = board_.at(stop.head) == Tile::snake;
      prospect.room = isAtTail ? enoughRoom_ : std::min(enoughRoom_, prospect.room + 1);
      if (prospect.room == enoughRoom_ && !prospect.route.empty()) break;
      for (const int quarters : {0, 1, -1}) {
        std::optional<Stop> next = after(stop, turned(stop.heading, quarters));
        if (!next || isSeen[indexOf(next->head)] || spoilsCrate(*next)) continue;
        isSeen[indexOf(next->head)] = true;
        next->previous = index;
        stops.push_back(*next);
      }
    }
    return prospect;
  }

 private:
  std::size_t indexOf(Point cell) const {
    return static_cast<std::size_t>(board_.grid().indexOf(cell));
  }

  // It is exact for the first step. Later, it overlooks pieces that lie under a body.
  bool willBeOpen(Point from, Direction way, int stepsMade) const {
    const Point cell = board_.grid().next(from, way);
    if (stepsMade == 0 || board_.at(cell) != Tile::snake) return board_.canStep(from, way);
    return board_.wayOut(from, way) == way && leftOnStep_[indexOf(cell)] <= stepsMade + 1;
  }

  bool isUseful(const Stop& stop) const {
    const auto isWanted = [&](Point cell) {
      return board_.at(cell) == Tile::food || board_.has(cell, &PieceKind::unlocks);
    };
    return isWanted(stop.head) || isWanted(stop.twin) ||
           std::ranges::count(pushes_, Push{stop.head, stop.heading}) > 0;
  }

  static std::vector<Point> routeTo(const std::vector<Stop>& stops, std::size_t index) {
    std::vector<Point> route;
    for (; index > 0; index = stops[index].previous) route.push_back(stops[index].head);
    route.push_back(stops.front().head);
    std::ranges::reverse(route);
    return route;
  }

  const Board& board_;
  bool hasTwin_;
  int enoughRoom_;
  std::vector<int> leftOnStep_;  // by cell
  std::vector<Push> pushes_;
};

}  // namespace

bool Forager::isNeededOn(const Board& board) {
  return board.outlook() == Outlook::mirrored ||
         std::ranges::any_of(board.pieces(), &PieceKind::obstructs, &Piece::kind);
}

Direction Forager::choose(const Board& board) {
  hungrySteps_ =
      std::exchange(coverage_, board.coverage()) == board.coverage() ? hungrySteps_ + 1 : 0;
  // A risk is better than circling for ever.
  const bool isBold = hungrySteps_ > 2 * board.grid().cellCount();
  const Scout scout(board);
  const Stop start = scout.start();
  Direction best = start.heading;
  route_.clear();
  std::tuple<int, bool, bool, std::ptrdiff_t> bestMerit;
  for (const int quarters : {0, 1, -1}) {
    const std::optional<Stop> first = scout.after(start, turned(start.heading, quarters));
    if (!first) continue;
    Prospect prospect = scout.lookFrom(*first);
    const std::tuple merit{isBold && !prospect.route.empty() ? board.capacity() : prospect.room,
                           !scout.spoilsCrate(*first), !prospect.route.empty(),
                           -std::ssize(prospect.route)};
    if (merit <= bestMerit) continue;
    best = first->heading;
    route_ = std::move(prospect.route);
    bestMerit = merit;
  }
  return best;
}

}  // namespace snake
