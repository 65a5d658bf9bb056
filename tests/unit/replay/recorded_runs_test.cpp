// Links that have been shared must play the same for ever, under every compiler.
#include <set>
#include <sstream>

#include "replay/replay.h"
#include "support/data_files.h"
#include "support/games.h"

namespace snake::test {
namespace {

// Returns the combinations of twists that the file has.
std::set<TwistSet> checkRunsIn(const std::string& name) {
  std::set<TwistSet> combinations;
  for (const std::string& line : linesOf("replay/" + name)) {
    const std::string code = codeIn(line);
    Replay replay(decodeRun(code).value());
    REQUIRE(replay.check() == Replay::Check::legal);
    const Game& game = replay.game();
    const Snake& snake = game.board().snake();
    std::ostringstream outcome;
    outcome << code << ' ' << game.score() << ' ' << game.steps() << ' '
            << (game.isOver() ? nameOf(game.end(), endNames) : "-") << ' ' << snake.head().x << ' '
            << snake.head().y << ' ' << snake.length();
    CHECK(outcome.str() == line);
    CHECK(encodeRun(replay.run()) == code);
    combinations.insert(game.rules().twists);
  }
  return combinations;
}

TEST_CASE("recorded runs of every preset, maze and twist end as they always have") {
  TwistSet twistsSeen = 0;
  for (const TwistSet twists : checkRunsIn("recorded_runs.txt")) twistsSeen |= twists;
  CHECK(twistsSeen == dealtTwists);
}

TEST_CASE("version 1's rules are frozen for every combination of its twists") {
  CHECK(checkRunsIn("version1_runs.txt").size() == 128);
}

}  // namespace
}  // namespace snake::test
