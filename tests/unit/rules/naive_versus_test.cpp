// The simultaneous step, against the rules written out as plainly as they can be.
#include <algorithm>
#include <map>

#include "support/games.h"

namespace snake::test {
namespace {

using Cells = std::vector<Point>;
using enum Death::Cause;

bool holds(const Cells& cells, Point cell) { return std::ranges::count(cells, cell) > 0; }

struct Outcome {
  Cells body;  // empty if it died
  std::optional<Death::Cause> cause;
};

// Food and the first walls are taken from the board, but not the closed rings.
std::vector<Outcome> naiveStep(const Board& board, const Cells& walls, int step,
                               const std::vector<Direction>& ways) {
  const auto [width, height, wraps] = board.grid();
  const int closed = step <= 300 ? 0 : (step - 301) / 30 + 1;
  std::vector<Cells> before;
  std::vector<Cells> staying;
  Cells heads;
  for (Seat seat = 0; seat < ways.size(); ++seat) {
    Cells body = before.emplace_back(bodyOf(board, seat));
    Point head{-9, -9};
    if (!body.empty()) {
      const Direction heading = board.snake(seat).heading();
      head = body.front() + offsetOf(ways[seat] == opposite(heading) ? heading : ways[seat]);
      if (wraps) head = {(head.x + width) % width, (head.y + height) % height};
      if (!holds(foodOf(board), head)) body.pop_back();
    }
    heads.push_back(head);
    staying.push_back(body);
  }

  const auto causeFor = [&](Seat seat) -> std::optional<Death::Cause> {
    const auto [x, y] = heads[seat];
    if (x < 0 || y < 0 || x >= width || y >= height) return wall;
    const bool isClosed = x < closed || y < closed || x >= width - closed || y >= height - closed;
    for (Seat other = 0; other < ways.size(); ++other) {
      if (holds(staying[other], heads[seat]) && !(isClosed && before[other].back() == heads[seat]))
        return other == seat ? self : body;
    }
    if (isClosed) return closingWall;
    if (holds(walls, heads[seat])) return wall;
    std::size_t longestOther = 0;
    for (Seat other = 0; other < ways.size(); ++other) {
      if (other != seat && heads[other] == heads[seat])
        longestOther = std::max(longestOther, before[other].size());
    }
    if (longestOther < before[seat].size()) return std::nullopt;
    return longestOther == before[seat].size() ? headOnTied : headOnLost;
  };

  std::vector<Outcome> outcomes(ways.size());
  for (Seat seat = 0; seat < ways.size(); ++seat) {
    if (before[seat].empty()) continue;
    outcomes[seat].cause = causeFor(seat);
    if (outcomes[seat].cause) continue;
    outcomes[seat].body = {heads[seat]};
    std::ranges::copy(staying[seat], std::back_inserter(outcomes[seat].body));
  }
  return outcomes;
}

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
      const auto expected = naiveStep(game.board(), walls, game.steps() + 1, ways);
      game.step(ways);
      for (Seat seat = 0; seat < settings.seats(); ++seat) {
        REQUIRE(bodyOf(game.board(), seat) == expected[seat].body);
        if (!expected[seat].cause) continue;
        REQUIRE(deathIn(game, seat).cause == expected[seat].cause);
        ++causes[deathIn(game, seat).cause];
      }
    }
  }
  for (const Death::Cause cause : {wall, closingWall, self, body, headOnLost, headOnTied})
    CHECK(causes[cause] >= 3);
}

}  // namespace
}  // namespace snake::test
