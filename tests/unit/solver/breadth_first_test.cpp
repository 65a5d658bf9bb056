// The solver against a search that is too plain to be wrong, on small random levels.
#include <deque>
#include <set>
#include <string>

#include "solver/solver.h"
#include "support/games.h"
#include "support/levels.h"

namespace snake::test {
namespace {

std::string describe(const Game& game) {
  const Board& board = game.board();
  std::string text;
  const auto add = [&](Point cell) { text += static_cast<char>(board.grid().indexOf(cell)); };
  for (Seat seat = 0; seat < board.seats(); ++seat) {
    for (const Point cell : bodyOf(board, seat)) add(cell);
    text += directionNames[std::to_underlying(game.heading(seat))];
  }
  for (const Food& food : board.food()) add(food.cell);
  for (const Piece& piece : board.pieces()) {
    text += piece.kind->name;
    add(piece.cell);
  }
  return text;
}

std::optional<int> fewestMoves(const Game& start, bool wantsGolden) {
  std::set seen{describe(start)};
  for (std::deque queue{start}; !queue.empty(); queue.pop_front()) {
    for (const Direction move : allDirections) {
      Game game = queue.front();
      game.step(move);
      if (game.end() == End::won && (!wantsGolden || Golden::isTaken(game.board())))
        return game.steps() - start.steps();
      if (!game.isOver() && seen.insert(describe(game)).second) queue.push_back(std::move(game));
    }
  }
  return std::nullopt;
}

std::string randomLevel(Random& random) {
  constexpr auto handfuls = std::to_array<std::string_view>(
      {"*", "**", "@", "g", "aA", "abAB", "RU", "DL", "u", "r", "d", "l", "$_", "$__", "xxX", "t"});
  std::string cells = "oo>" + std::string(33, '.');
  const auto scatter = [&](std::string_view letters) {
    for (const char letter : letters) {
      std::size_t place = 0;
      while (cells[place] != '.') place = static_cast<std::size_t>(random.below(36));
      if (letter != '@' || !cells.contains('@')) cells[place] = letter;
    }
  };
  if (random.below(5) == 0)
    cells.replace(6 * static_cast<std::size_t>(random.between(2, 5)) + 2, 2, "mo");
  scatter("*#########");
  for (int count = 0; count < 3; ++count)
    scatter(handfuls[static_cast<std::size_t>(random.below(handfuls.size()))]);
  std::string text = random.below(6) == 0 ? "edges: wrap\n" : "";
  for (std::size_t row = 0; row < 6; ++row) text += cells.substr(6 * row, 6) + '\n';
  return text;
}

void checkSolver(const Game& game, bool wantsGolden, std::optional<int> fewest) {
  // With less effort the first stages give up, and the later ones have to answer.
  for (const Effort effort : {2'000'000, 20'000, 2'000, 500}) {
    CAPTURE(effort);
    const Solution solution = solve(game, {.wantsGolden = wantsGolden, .mostEffort = effort});
    using enum Solution::Verdict;
    if (effort == 2'000'000) CHECK(solution.verdict == (fewest ? least : impossible));
    if (solution.verdict == impossible) CHECK_FALSE(fewest);
    if (solution.verdict == least) CHECK(std::ssize(solution.moves) == fewest.value_or(-1));
    if (!solution.isSolved()) continue;
    const Game end = playedOn(game, solution.moves);
    CHECK(end.end() == End::won);
    CHECK(end.steps() == game.steps() + std::ssize(solution.moves));
    if (wantsGolden) CHECK(Golden::isTaken(end.board()));
  }
}

TEST_CASE("the solver agrees with breadth-first search, from the start or part of the way") {
  const char* const asked = std::getenv("SOLVER_LEVELS");
  const int levels = asked != nullptr ? numberFrom<int>(asked).value_or(0) : 100;
  int solved = 0;
  TwistSet met = 0;
  for (int seed = 0; seed < levels; ++seed) {
    Random random(static_cast<std::uint32_t>(seed));
    const std::string text = randomLevel(random);
    CAPTURE(text);
    Game game = gameOn(text);
    for (int moves = random.below(3) * 2; moves > 0; --moves) {
      const Direction move = turned(game.heading(), random.between(-1, 1));
      if (!playedOn(game, {move}).isOver()) game.step(move);
    }
    const bool wantsGolden = random.below(2) == 0;
    const std::optional<int> fewest = fewestMoves(game, wantsGolden);

    checkSolver(game, wantsGolden, fewest);
    solved += fewest ? 1 : 0;
    met |= fewest ? game.rules().twists : 0;
  }
  CHECK(solved > levels / 8);
  CHECK(solved < levels * 7 / 8);
  CHECK(std::popcount(met) == 8);
}

}  // namespace
}  // namespace snake::test
