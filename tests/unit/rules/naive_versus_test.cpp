// The simultaneous step, against the rules written out as plainly as they can be.
#include <algorithm>
#include <map>

#include "support/games.h"

namespace snake::test {
namespace {

using Cells = std::vector<Point>;
using enum Death::Cause;

bool holds(const Cells& cells, Point cell) { return std::ranges::count(cells, cell) > 0; }

// Food and the first walls are taken from the board, but not the closed rings.
class NaiveStep {
 public:
  NaiveStep(const Board& board, Cells walls, int step, const std::vector<Direction>& ways)
      : grid_(board.grid()),
        walls_(std::move(walls)),
        closed_(step <= 300 ? 0 : (step - 301) / 30 + 1) {
    for (Seat seat = 0; seat < ways.size(); ++seat) {
      Mover& mover =
          movers_.emplace_back(Mover{bodyOf(board, seat), bodyOf(board, seat), {-9, -9}});
      if (mover.before.empty()) continue;
      const Direction heading = board.snake(seat).heading();
      Point& head = mover.head;
      head =
          mover.before.front() + offsetOf(ways[seat] == opposite(heading) ? heading : ways[seat]);
      if (grid_.wraps)
        head = {(head.x + grid_.width) % grid_.width, (head.y + grid_.height) % grid_.height};
      if (!holds(foodOf(board), head)) mover.staying.pop_back();
    }
  }

  // None if it lives, or was dead already.
  std::optional<Death::Cause> causeFor(Seat seat) const {
    const Mover& own = movers_[seat];
    if (own.before.empty()) return std::nullopt;
    if (!isWithin(own.head, 0)) return wall;
    const bool isClosed = !isWithin(own.head, closed_);
    std::size_t longestOther = 0;
    for (const Mover& other : movers_) {
      if (holds(other.staying, own.head) && !(isClosed && other.before.back() == own.head))
        return &other == &own ? self : body;
      if (&other != &own && other.head == own.head)
        longestOther = std::max(longestOther, other.before.size());
    }
    if (isClosed) return closingWall;
    if (holds(walls_, own.head)) return wall;
    if (longestOther < own.before.size()) return std::nullopt;
    return longestOther == own.before.size() ? headOnTied : headOnLost;
  }

  Cells bodyAfter(Seat seat) const {
    if (movers_[seat].before.empty() || causeFor(seat)) return {};
    Cells cells{movers_[seat].head};
    std::ranges::copy(movers_[seat].staying, std::back_inserter(cells));
    return cells;
  }

 private:
  struct Mover {
    Cells before;
    Cells staying;
    Point head;
  };

  bool isWithin(Point cell, int margin) const {
    return cell.x >= margin && cell.y >= margin && cell.x < grid_.width - margin &&
           cell.y < grid_.height - margin;
  }

  Grid grid_;
  Cells walls_;
  int closed_;
  std::vector<Mover> movers_;
};

TEST_CASE("every step of Versus agrees with a naive model") {
  std::map<Death::Cause, int> causes;
  for (std::uint32_t seed = 0; seed < 180; ++seed) {
    Random random(seed);
    // Every sixth round is played with care, so that it lasts until the rings close.
    const bool isLong = seed % 6 == 0;
    Settings settings = settingsFrom(isLong ? "size=12x11&maze=tunnel" : "size=7x6&food=5");
    settings.edges = static_cast<Edges>(random.below(2));
    std::fill_n(settings.snakes.begin(), random.between(2, 4), Contender::you);
    Game game = gameOf({settings, seed});
    const Cells walls = game.board().walls();
    while (!game.match()->isRoundOver()) {
      std::vector<Direction> ways;
      for (Seat seat = 0; seat < settings.seats(); ++seat) {
        const bool circles = isLong && game.steps() < 285;
        ways.push_back(circles ? turned(game.heading(seat), 1)
                               : wandering(game.board(), seat, random));
      }
      const NaiveStep expected(game.board(), walls, game.steps() + 1, ways);
      game.step(ways);
      for (Seat seat = 0; seat < settings.seats(); ++seat) {
        REQUIRE(bodyOf(game.board(), seat) == expected.bodyAfter(seat));
        if (!expected.causeFor(seat)) continue;
        REQUIRE(deathIn(game, seat).cause == expected.causeFor(seat));
        ++causes[deathIn(game, seat).cause];
      }
    }
  }
  for (const Death::Cause cause : {wall, closingWall, self, body, headOnLost, headOnTied})
    CHECK(causes[cause] >= 3);
}

}  // namespace
}  // namespace snake::test
