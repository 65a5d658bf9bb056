// Links that have been shared must play the same for ever, under every compiler.
#include <fstream>
#include <sstream>

#include "replay/replay.h"
#include "support/games.h"

namespace snake::test {
namespace {

TEST_CASE("recorded runs of every preset, maze and twist end as they always have") {
  std::ifstream file(UNIT_TEST_FOLDER "/replay/recorded_runs.txt");
  TwistSet twistsSeen = 0;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('#')) continue;
    const std::string code = line.substr(0, line.find(' '));
    Replay replay(decodeRun(code).value());
    REQUIRE(replay.check() == Replay::Check::legal);
    const Game& game = replay.game();
    const Snake& snake = game.board().snake();
    std::ostringstream outcome;
    outcome << code << ' ' << game.score() << ' ' << game.steps() << ' '
            << (game.isOver() ? choiceText(game.end(), endNames) : "-") << ' ' << snake.head().x
            << ' ' << snake.head().y << ' ' << snake.length();
    CHECK(outcome.str() == line);
    twistsSeen |= game.settings().twists;
  }
  CHECK(twistsSeen == allTwists);
}

}  // namespace
}  // namespace snake::test
