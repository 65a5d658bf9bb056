// Players for the rivals to be measured against. They share no code with the rivals.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <vector>

#include "content/deal.h"
#include "players/rival/rival.h"

namespace snake::test {

using Sparrer = std::function<Direction(const Board&, Seat, Random&)>;

inline Sparrer rivalAt(Contender contender) {
  return [=](const Board& board, Seat seat, Random&) {
    return RivalPlayer(contender, seat).decide(board);
  };
}

// Of the three ways, the first that costs least. cost(cell) is asked only about open ones.
template <class Cost>
Direction cheapestWay(const Board& board, Seat seat, Cost cost) {
  const Snake& snake = board.snake(seat);
  Direction best = snake.heading();
  int least = 1'000'000;
  for (const int quarters : {0, 1, -1}) {
    const Direction way = turned(snake.heading(), quarters);
    if (!board.canStep(snake.head(), way)) continue;
    const Point cell = board.grid().next(snake.head(), way);
    const bool isWarned =
        board.rings().isWarning() && ringOf(board.grid(), cell) == board.rings().closed();
    int nearest = 200;
    for (const Food& food : board.food())
      nearest = std::min(nearest, board.grid().distance(cell, food.cell));
    const int total = cost(cell) + nearest + (isWarned ? 300 : 0);
    if (total >= least) continue;
    least = total;
    best = way;
  }
  return best;
}

// Heads for the nearest food, and one time in ten turns a step late, whatever is ahead.
inline Direction beginner(const Board& board, Seat seat, Random& random) {
  if (random.below(10) == 0) return board.snake(seat).heading();
  return cheapestWay(board, seat, [](Point) { return 0; });
}

inline int roomFrom(const Board& board, Point start, int enough) {
  std::vector<Point> room{start};
  for (std::size_t next = 0; next < room.size() && std::ssize(room) < enough; ++next) {
    for (const Direction way : allDirections) {
      const Point cell = board.grid().next(room[next], way);
      if (board.canEnter(cell, way) && std::ranges::find(room, cell) == room.end())
        room.push_back(cell);
    }
  }
  return std::min(enough, static_cast<int>(room.size()));
}

// Heads for the nearest food, but never into a pocket, or a head-on that it would not win.
inline Direction careful(const Board& board, Seat seat, Random& /*random*/) {
  const int length = board.snake(seat).length();
  return cheapestWay(board, seat, [&](Point cell) {
    int cost = 2000 * (length + 2 - roomFrom(board, cell, length + 2));
    for (Seat other = 0; other < board.seats(); ++other) {
      const Snake& snake = board.snake(other);
      if (other != seat && snake.length() >= length &&
          board.grid().distance(snake.head(), cell) == 1)
        cost += 1000;
    }
    return cost;
  });
}

// For two snakes: the move whose worst outcome is best after two steps, judged by the cells that it
// reaches first and by its length.
class TwoStepSearch {
 public:
  static constexpr int cellsPerLength = 10;

  Direction operator()(const Board& board, Seat seat, Random& /*random*/) {
    grid_ = board.grid();
    State now{.rings = board.rings(), .tiles = {}, .bodies = {}};
    for (int index = 0; index < grid_.cellCount(); ++index)
      now.tiles.push_back(board.at(grid_.cellAt(index)));
    for (const Seat side : {Seat{0}, Seat{1}}) {
      const Snake& snake = board.snake(side == 0 ? seat : 1 - seat);
      for (int index = snake.length() - 1; index >= 0; --index)
        now.bodies[side].push_back(snake.cell(index));
      now.headings[side] = snake.heading();
    }
    return choose(now,
                  [&](const State& next) {
                    return choose(next, [&](const State& last) { return judge(last); }).worth;
                  })
        .way;
  }

 private:
  static constexpr int win = 100'000;

  struct State {
    Rings rings;
    std::vector<Tile> tiles;
    std::array<std::vector<Point>, 2> bodies;  // its own first; tail first
    std::array<Direction, 2> headings{};
  };

  struct Choice {
    Direction way;
    int worth;
  };

  std::size_t indexOf(Point cell) const { return static_cast<std::size_t>(grid_.indexOf(cell)); }

  Tile tileAt(const State& state, Point cell) const {
    return ringOf(grid_, cell) < state.rings.closed() ? Tile::wall : state.tiles[indexOf(cell)];
  }

  template <class Judge>
  Choice choose(const State& state, Judge judgeNext) {
    Choice best{state.headings[0], -2 * win};
    for (const int own : {0, 1, -1}) {
      const Direction way = turned(state.headings[0], own);
      int worst = 2 * win;
      for (const int other : {0, 1, -1}) {
        if (worst <= best.worth) break;
        State next = state;
        const auto [dies, kills] = step(next, {way, turned(state.headings[1], other)});
        const int ending = (kills ? win : 0) - (dies ? win : 0) - (dies && kills ? win / 2 : 0);
        worst = std::min(worst, dies || kills ? ending + next.rings.steps : judgeNext(next));
      }
      if (worst > best.worth) best = {way, worst};
    }
    return best;
  }

  // Returns who dies.
  std::array<bool, 2> step(State& state, std::array<Direction, 2> ways) const {
    const std::array lengths{state.bodies[0].size(), state.bodies[1].size()};
    std::array<Point, 2> heads{};
    for (const Seat side : {Seat{0}, Seat{1}}) {
      std::vector<Point>& body = state.bodies[side];
      heads[side] = grid_.next(body.back(), ways[side]);
      if (tileAt(state, heads[side]) == Tile::food) continue;
      state.tiles[indexOf(body.front())] = Tile::floor;
      body.erase(body.begin());
    }
    std::array<bool, 2> dies{};
    for (const Seat side : {Seat{0}, Seat{1}}) {
      dies[side] = tileAt(state, heads[side]) >= Tile::snake ||
                   (heads[0] == heads[1] && lengths[side] <= lengths[1 - side]);
    }
    for (const Seat side : {Seat{0}, Seat{1}}) {
      if (dies[side]) continue;
      state.tiles[indexOf(heads[side])] = Tile::snake;
      state.bodies[side].push_back(heads[side]);
    }
    state.headings = ways;
    ++state.rings.steps;
    return dies;
  }

  int judge(const State& state) {
    const int lead = static_cast<int>(std::ssize(state.bodies[0]) - std::ssize(state.bodies[1]));
    // The longer snake spreads first, and so takes the cells that both reach at once.
    const Seat first = lead > 0 ? 0 : 1;
    queue_ = {{state.bodies[first].back(), first}, {state.bodies[1 - first].back(), 1 - first}};
    tiles_ = state.tiles;
    const int closed = state.rings.closed();
    int worth = cellsPerLength * lead;
    // NOLINTNEXTLINE(modernize-loop-convert): it grows
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      const auto [from, side] = queue_[next];
      worth += side == 0 ? 1 : -1;
      for (const Direction way : allDirections) {
        const Point cell = grid_.next(from, way);
        if (ringOf(grid_, cell) < closed || tiles_[indexOf(cell)] >= Tile::snake) continue;
        tiles_[indexOf(cell)] = Tile::snake;
        queue_.emplace_back(cell, side);
      }
    }
    return worth;
  }

  Grid grid_;
  std::vector<std::pair<Point, Seat>> queue_;
  std::vector<Tile> tiles_;
};

// The first round of a match.
inline Game playRound(const Deal& deal, const std::vector<Sparrer>& players) {
  Game game = gameOf(deal);
  Random random(deal.seed, 'x');
  std::vector<Direction> moves(players.size());
  while (!game.match()->isRoundOver()) {
    for (Seat seat = 0; seat < players.size(); ++seat) {
      if (game.end(seat) == End::none) moves[seat] = players[seat](game.board(), seat, random);
    }
    game.step(moves);
  }
  return game;
}

struct Bout {
  int rounds = 0;
  int wins = 0;
  int draws = 0;
  int steps = 0;

  // Of all the rounds, so that a draw counts against.
  double share() const { return static_cast<double>(wins) / rounds; }
  double standardError() const { return std::sqrt(share() * (1 - share()) / rounds); }
};

// How the first player does. It changes seats with every seed, unless told to keep the first.
inline Bout spar(Settings settings, std::vector<Sparrer> players, std::uint32_t firstSeed,
                 int rounds, bool changesSeats = true) {
  std::fill_n(settings.snakes.begin(), players.size(), Contender::you);
  Bout bout;
  for (Seat seat = 0; bout.rounds < rounds; ++bout.rounds) {
    const Game game = playRound({settings, firstSeed++}, players);
    bout.wins += game.match()->roundWinner() == seat ? 1 : 0;
    bout.draws += game.match()->roundWinner() ? 0 : 1;
    bout.steps += game.steps();
    if (!changesSeats) continue;
    std::ranges::rotate(players, players.end() - 1);
    seat = (seat + 1) % players.size();
  }
  return bout;
}

}  // namespace snake::test
